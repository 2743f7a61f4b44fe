package delvekit.editor.importing;

import delvekit.model.core.BadInput;
import delvekit.model.grid.Square;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Undoes what printing, a PDF or another language's units have done to a stat block's text. */
final class PastedText {
    private static final int MOST_CHARACTERS = 2_000_000;
    private static final int LONGEST_LINE = 20_000;
    /** The metric rules put a square at a metre and a half. */
    private static final double METRES_A_FOOT = 0.3;

    private static final Pattern ODD = Pattern.compile("[\\uFB00-\\uFB06¼½⅓⅙⅛⅒ᴮ\\p{Zs}]");
    private static final Pattern BROKEN = Pattern.compile("(?<!\\p{L})(\\p{L}++)[-\u2010]( *\\n *| )(\\p{L}++)");
    private static final Pattern COMPOUND = Pattern.compile(
            "(?i)(flat|low|half|two|one|all|non|self|mind|off|st|nd|rd|th|ft|foot|many|three|multi)-.*|.*-(like|footed|handed|level|affecting|size|sized|weapon)");
    private static final String NUMBER = "([0-9]{1,3}(?:[.,][0-9]{1,2})?)";
    private static final Pattern METRES = Pattern.compile(
            "(?i)(?<![0-9d.,+-])" + NUMBER + "(?: ?(?:m|met(?:er|re)s?)\\b\\.?|(?= ?/ ?" + NUMBER + " ?m\\b))");

    private PastedText() {}

    /** Throws {@link BadInput} past a limit. */
    static String tidy(String text) {
        if (text.length() > MOST_CHARACTERS || text.lines().anyMatch(line -> line.length() > LONGEST_LINE)) {
            throw new BadInput("The text is past the limit of 2,000,000 characters, or of 20,000 in a line.");
        }
        // Text from a PDF has ligatures, fractions and odd spaces. Other symbols are the author's, and stay.
        String plain = ODD.matcher(text.replace("\r\n", "\n"))
                .replaceAll(odd -> Normalizer.normalize(odd.group(), Normalizer.Form.NFKC))
                .replaceAll("\u00ad *\n *|[\\p{Cf}*†]", "")
                // No English word ends in these, so a space after one is what is left of a ligature.
                .replaceAll("(f[il]|F[IL](?= \\p{Lu})|\\b(?i:eff|aff|diff|suff)|\\bTh) (?=\\p{L})", "$1");
        return inFeet(BROKEN.matcher(plain).replaceAll(PastedText::mended))
                .replaceAll("[\\p{Pd}−]", "-")
                .replace('\u2044', '/')
                .replaceAll("[×\uF0D7]", "x")
                .replace('’', '\'')
                .replaceAll("(?m)^[ \\t]*\\|?[-|:_= ]*[-_=]{3}[-|: ]*$|^ *[|#>]+|\\| *$", "")
                .replaceAll("(?m)^ *[-•+] +(?=\\p{Lu}[\\p{L} /]{1,24}:)", "")
                .replaceAll("(?m)^ *_(\\S.*\\S)_ *$", "$1")
                .replace('|', '\t');
    }

    /** A word that was cut at the end of a line keeps its hyphen only if it has one of its own. */
    private static String mended(MatchResult broken) {
        String first = broken.group(1);
        String rest = broken.group(3);
        boolean capital = Character.isUpperCase(rest.charAt(0)) && !first.equals(first.toUpperCase(Locale.ROOT));
        // A dash may also stand for a score that the creature lacks.
        if (rest.matches("(?i)and|or")
                || (first.matches("(?i)str|dex|int|wis|cha") && rest.matches("(?i)dex|con|int|wis|cha"))
                || (first + rest).matches("(?i)conint")) {
            return broken.group();
        }
        return capital || COMPOUND.matcher(first + "-" + rest).matches() ? first + "-" + rest : first + rest;
    }

    private static String inFeet(String text) {
        return METRES.matcher(text).replaceAll(length -> {
            double feet = Double.parseDouble(length.group(1).replace(',', '.')) / METRES_A_FOOT;
            return (feet < 4 ? Math.round(Math.floor(feet + 0.01)) : Math.round(feet / Square.FEET) * Square.FEET)
                    + " ft.";
        });
    }

    /** Whether a line is a part of a sentence, as under a title. */
    static boolean isProse(String line) {
        String text = line.strip();
        List<String> words = List.of(text.split(" +", -1));
        boolean oneCase = text.equals(text.toLowerCase(Locale.ROOT)) || text.equals(text.toUpperCase(Locale.ROOT));
        return (text.matches(".*[\\p{L})][.!?…][\"”']?") && !text.matches("(?i).*\\b(jr|sr|ft)\\."))
                || (words.size() >= 5
                        && (oneCase
                                || words.stream()
                                                .filter(word -> word.matches("\\p{Ll}.{3,}"))
                                                .count()
                                        >= 2)
                        && !text.matches("(?i).*[0-9](st|nd|rd|th)[- ]level.*"));
    }

    /** Whether a line begins a row or a special ability's paragraph. */
    static boolean isLabelled(String line) {
        return line.matches(
                "\\p{Lu}[\\p{L}' /-]{1,40}( ?\\([^)]{1,80}\\))?:.*|\\p{L}[\\p{L}' -]{1,40}\\((?i:Ex|Su|Sp|Ps)\\).*");
    }
}
