package preferences

import (
	"encoding/json"

	"hex/handlers/internal/web"
	"hex/internal/words"
	"hex/public"
)

// showManifest sends the web app manifest. A browser asks for it without cookies, so a page's link names the language.
func showManifest(r *web.Request) error {
	type object = map[string]any
	manifest, err := json.Marshal(object{
		"name": r.Text(words.Product), "short_name": r.Text(words.Product),
		"description": r.Text(words.AppDescription), "lang": r.Language.Tag().String(),
		"id": "/", "start_url": "/play", "scope": "/", "display": "standalone",
		"background_color": "#f5f2ec", "theme_color": "#1b2233",
		"icons": []object{
			{"src": public.URL("icon.svg"), "sizes": "any", "type": "image/svg+xml"},
			{"src": public.URL("icon-192.png"), "sizes": "192x192", "type": "image/png"},
			{"src": public.URL("icon-512.png"), "sizes": "512x512", "type": "image/png", "purpose": "any maskable"},
		},
	})
	if err != nil {
		return err
	}
	return r.SendCacheable("application/manifest+json", manifest)
}
