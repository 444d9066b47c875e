/** A call that checks something, in the test libraries of any language. */
export const ASSERTING_CALL =
  /^(?:(?:assert|refute|expect|must|wont)(?:$|_|[A-Z])|should(?:_not)?$|is_expected$|require\.|assert\.|t\.(?:Error|Fatal|Fail))/;

const anyOf = (...parts: RegExp[]) => new RegExp(parts.map(({ source }) => source).join("|"));

/** A matcher that reads text, or a read of it. */
export const READS_TEXT = anyOf(
  /\b(?:assert|refute|have|has|must_have|wont_have)_(?:no_)?(?:text|content|link|button|field|checked_field|unchecked_field|title|table)\b/,
  /\b(?:have|has)_(?:no_)?select\b/,
  /\bto(?:Have|Contain)(?:Text|TextContent|Title|Value|DisplayValue|AccessibleName|HTML)\b/,
  /\bto_(?:have|contain)_(?:text|title|value)\b/,
  /By(?:Text|LabelText|Label|Placeholder|PlaceholderText|AltText|Title|DisplayValue)\b/,
  /_by_(?:text|label|placeholder|alt_text|title)\b/,
  /Snapshot\b|\bassert(?:Not)?(?:Contains|InHTML)\b/,
  /\b(?:text|hasText|has_text|exact_text)(?::| =>|=)/,
  /\.(?:text|textContent|innerText|innerHTML|inner_text|content|html|body|Body|parsed_body)\b/,
  /ByRole\([^)]*name|_by_role\([^)]*name|\brendered\b|\bflash\b/,
);

/** Where the user ended up, or how the server answered. */
export const READS_PLACE =
  /current_(?:path|url)|redirect|Redirect|toHaveURL|to_have_url|assert_response|_template|TemplateUsed|[Ss]tatus|\.url\b|\.URL\b|[Ll]ocation\b|\.path(?:name)?\b/;

/** An element, found by a selector: the words in its first string are not text that anyone sees. */
export const READS_MARKUP =
  /_(?:selector|css|xpath|select|dom|element)\b|TestId|test_id|[Ll]ocator\(|querySelector|toHave(?:Class|Count|CSS)\b|\bcy\.get\(/;

/** The strings given to these are code or the name of an error. */
export const TAKES_CODE = /^(?:assert|refute)_(?:no_)?(?:difference|changes|enqueued|performed|emails|raise)/;

/** What the standard libraries offer. Any other checking call is the team's own, and may read text. */
export const STANDARD_CALL = anyOf(
  /^(?:assert|refute|expect|expects|should|should_not|is_expected|expect_any_instance_of)$|^(?:assert|require|t)\./,
  /^(?:assert|refute|must|wont)_(?:not_|no_|be_)?(?:not|equal|nil|empty|includes?|match|predicate|operator|same|kind_of|instance_of|in_delta|respond_to|raises?|nothing_raised|difference|changes|response|redirected_to|template|current_path|selector|select|css|xpath|dom|emails|(?:enqueued|performed|requested|called|awaited)\w*)$/,
  /^assert(?:Not)?(?:Equals?|True|False|Is\w*|In|Raises\w*|Greater\w*|Less\w*|AlmostEqual|CountEqual|Redirects|TemplateUsed|NumQueries)$/,
);

/** Not an assertion for certain, but named like a helper that holds one. */
export const MAY_ASSERT = /^(?:verify|check|ensure|should|see|then|i_see|i_should)(?:_|[A-Z])/;

/** A check of an exact value. */
export const COMPARES =
  /_equal\b|Equal\b|\beql?\b|\btoBe\(|[=!]=(?! nil)|\bassert(?:Equals|Same|_eq!)|EqualTo\(|\.(?:Should)?Be\(/;
