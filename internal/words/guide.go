package words

// The frame of the guide.
const (
	GuideHeading  Message = "guide.heading"
	GuideIntro    Message = "guide.intro"
	GuideContents Message = "guide.contents"
	GuideTry      Message = "guide.try"
)
