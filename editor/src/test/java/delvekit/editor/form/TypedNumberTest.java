package delvekit.editor.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.schema.NumberForm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedNumberTest {
    private static final NumberForm GOLD = new NumberForm(int.class, -9999, 1_000_000, 1);
    private static final NumberForm WEIGHT = new NumberForm(double.class, 0, 5000, 1);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"1,500|1500", "1.500|1500", "1.000|1000", "1 500|1500", "1'000'000|1000000", "−3|-3"})
    void aWholeNumberMayBeGrouped(String typed, int meant) {
        assertThat(TypedNumber.parse(GOLD, typed)).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0,5|0.5", "0,125|0.125", "1.125|1.125", "7,125|7.125", "1.234,5|1234.5", "1,234.5|1234.5"})
    void aDecimalMayHaveAComma(String typed, double meant) {
        assertThat(TypedNumber.parse(WEIGHT, typed)).isEqualTo(meant);
    }

    @Test
    void whatCouldBeEitherIsRefused() {
        assertThatThrownBy(() -> TypedNumber.parse(WEIGHT, "1,500")).hasMessageContaining("could be 1500 or 1.5");
    }
}
