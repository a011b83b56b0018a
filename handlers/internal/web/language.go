package web

import (
	"cmp"
	"net/http"

	"hex/internal/words"
	"hex/views"
)

// LanguageParameter names a language in an address, and in the switch's form.
const LanguageParameter = "lang"

const (
	// languageCookie holds the language that was chosen with the switch.
	languageCookie = "hex_language"
	// linkLanguageCookie holds one that an address named, since the page's own links and forms do not repeat it.
	// It lasts until the browser closes, so that somebody else's link does not undo a choice for good.
	linkLanguageCookie = "hex_link_language"
)

// The script names the language of its page, which another tab's choice must not change by halves.
// A stream can have no header of its own, so it uses the parameter.
const (
	pageLanguageHeader    = "Page-Lang"
	pageLanguageParameter = "page-lang"
)

// chooseLanguage asks the open page, the address, then the cookies, and then the browser.
func (r *Request) chooseLanguage() *words.Language {
	catalogue := r.site.Catalogue
	if tag := cmp.Or(r.HTTP().Header.Get(pageLanguageHeader), r.Query.Get(pageLanguageParameter)); tag != "" {
		if shown, ok := catalogue.Find(tag); ok {
			return shown
		}
	}
	linked := r.loadFields(linkLanguageCookie).get(LanguageParameter)
	if named, ok := catalogue.Find(r.Query.Get(LanguageParameter)); ok {
		if named.Tag().String() != linked {
			r.c.Response().Before(func() { r.rememberLinkLanguage(named) })
		}
		return named
	}
	saved := r.loadFields(languageCookie).get(LanguageParameter)
	return catalogue.Match(linked, saved, r.HTTP().Header.Get("Accept-Language"))
}

func (r *Request) rememberLinkLanguage(language *words.Language) {
	if r.Header().Get("Cache-Control") != "no-store" {
		return // a cached answer would share the cookie
	}
	if err := r.SaveCookie(linkLanguageCookie, languageFields(language)); err != nil {
		r.site.Logger.Error("cannot save the language", "error", err)
	}
}

func languageFields(language *words.Language) fields {
	return fields{LanguageParameter: {language.Tag().String()}}
}

// SaveLanguage stores the one in the posted form. It refuses with ErrBadChoice.
func (r *Request) SaveLanguage() error {
	language, ok := r.site.Catalogue.Find(r.Field(LanguageParameter))
	if !ok {
		return ErrBadChoice
	}
	if r.loadFields(linkLanguageCookie) != nil {
		r.RemoveCookie(linkLanguageCookie)
	}
	return r.SaveCookie(languageCookie, languageFields(language))
}

// languageSwitch leads back to the address that was asked for. A post has none that is sure to be a page, but
// most go to their own page.
func (r *Request) languageSwitch() views.LanguageSwitch {
	s := views.LanguageSwitch{Choices: r.site.Catalogue.Choices()}
	if r.HTTP().Method != http.MethodPost {
		s.Back = r.HTTP().RequestURI
	}
	return s
}

// varyByLanguage tells caches what chooseLanguage read.
func (r *Request) varyByLanguage() {
	read := "Accept-Language, Cookie"
	if r.HTTP().Method == http.MethodPost {
		// Only Back shows this answer again. If that depended on the cookies, it would ask to send the form again.
		read = "Accept-Language"
	}
	r.Header().Add("Vary", read)
}
