//! Bounds and lengths, such as `2e5`, `n*(n-1)/2` or `min(n,30)`.

use anyhow::Result;

use super::scanner::{Scanner, build_syntax_error};

#[derive(Clone)]
pub struct Expr {
    pub text: String,
    /// In postfix order.
    instructions: Vec<ExprInstruction>,
}

type Operator = fn(i128, i128) -> Option<i128>;

#[derive(Clone, Copy)]
enum ExprInstruction {
    Number(i128),
    Field(usize),
    Index,
    Apply(Operator),
}

const POWER: Operator = |a, b| a.checked_pow(b.try_into().ok()?);

/// The names that an expression may use.
#[derive(Default)]
pub struct VariableScope {
    /// Each integer variable's name and field.
    pub variables: Vec<(String, usize)>,
    /// Whether `i` is the index in an enclosing list or repeat.
    pub has_index: bool,
}

impl VariableScope {
    pub fn find_field(&self, name: &str) -> Option<usize> {
        let variable = self.variables.iter().find(|(other, _)| other == name);
        variable.map(|&(_, field)| field)
    }

    /// Whether `name` can start an expression.
    pub fn has_variable(&self, name: &str) -> bool {
        self.find_field(name).is_some()
            || ["min", "max"].contains(&name)
            || (name == "i" && self.has_index)
    }
}

impl Expr {
    pub fn from_number(value: usize) -> Self {
        let instructions = vec![ExprInstruction::Number(value as i128)];
        Self { text: value.to_string(), instructions }
    }

    pub fn from_field(field: usize) -> Self {
        Self {
            text: String::new(),
            instructions: vec![ExprInstruction::Field(field)],
        }
    }

    pub fn subtract_one(&self) -> Self {
        let suffix = [
            ExprInstruction::Number(1),
            ExprInstruction::Apply(i128::checked_sub),
        ];
        let instructions = [&self.instructions[..], &suffix].concat();
        Self { text: format!("{}-1", self.text), instructions }
    }

    pub fn parse(input: &mut Scanner, scope: &VariableScope) -> Result<Self> {
        let start = input.offset;
        let mut parser = ExprParser { input, scope, instructions: Vec::new() };
        parser.parse_sum()?;
        let instructions = parser.instructions;
        let expr =
            Self { text: input.text[start..input.offset].into(), instructions };
        let is_constant = expr.list_referenced_fields().next().is_none()
            && !expr.uses_index_variable();
        if is_constant && expr.get_constant().is_none() {
            let reason = "this is not a 64-bit integer";
            return Err(build_syntax_error(input.text, start, reason));
        }
        Ok(expr)
    }

    /// Consumes a literal such as `-0.25` if one comes next, and returns it
    /// without its point, with the number of its decimal places.
    pub fn parse_decimal(input: &mut Scanner) -> Option<(Self, u32)> {
        let mut ahead = *input;
        let sign =
            if ahead.consume("-") || ahead.consume("−") { "-" } else { "" };
        let whole = ahead.take_while(|c| c.is_ascii_digit());
        ahead.consume(".").then_some(())?;
        let fraction = ahead.take_while(char::is_alphanumeric);
        let value: i64 = format!("{sign}{whole}{fraction}").parse().ok()?;
        if !(1..=18).contains(&fraction.len()) {
            return None;
        }
        let text = input.text[input.offset..ahead.offset].into();
        let instructions = vec![ExprInstruction::Number(value.into())];
        *input = ahead;
        Some((Self { text, instructions }, fraction.len() as u32))
    }

    /// Multiplies it by 10 to the power `digits`, and keeps its text.
    pub fn scale_by_power_of_ten(mut self, digits: u32) -> Self {
        if digits > 0 {
            self.instructions.push(ExprInstruction::Number(10i128.pow(digits)));
            self.instructions.push(ExprInstruction::Apply(i128::checked_mul));
        }
        self
    }

    pub fn uses_index_variable(&self) -> bool {
        self.instructions.iter().any(|i| matches!(i, ExprInstruction::Index))
    }

    /// The field, if that is the whole expression.
    pub fn as_single_field(&self) -> Option<usize> {
        self.list_referenced_fields()
            .next()
            .filter(|_| self.instructions.len() == 1)
    }

    /// The fields that it depends on.
    pub fn list_referenced_fields(&self) -> impl Iterator<Item = usize> + '_ {
        self.instructions.iter().filter_map(|instruction| match instruction {
            ExprInstruction::Field(field) => Some(*field),
            _ => None,
        })
    }

    pub fn get_constant(&self) -> Option<i64> {
        self.evaluate(&[])
    }

    /// Its value, if that fits in 64 bits. `fields` holds the value of each
    /// field, and then that of the index `i`.
    pub fn evaluate(&self, fields: &[i64]) -> Option<i64> {
        fn evaluate_last_subexpression(
            instructions: &mut &[ExprInstruction],
            fields: &[i64],
        ) -> Option<i128> {
            match *instructions.split_off_last()? {
                ExprInstruction::Number(number) => Some(number),
                ExprInstruction::Field(field) => {
                    Some((*fields.get(field)?).into())
                }
                ExprInstruction::Index => Some((*fields.last()?).into()),
                ExprInstruction::Apply(operator) => {
                    let right =
                        evaluate_last_subexpression(instructions, fields)?;
                    operator(
                        evaluate_last_subexpression(instructions, fields)?,
                        right,
                    )
                }
            }
        }
        evaluate_last_subexpression(&mut &self.instructions[..], fields)?
            .try_into()
            .ok()
    }
}

struct ExprParser<'a, 'b> {
    input: &'a mut Scanner<'b>,
    scope: &'a VariableScope,
    instructions: Vec<ExprInstruction>,
}

impl ExprParser<'_, '_> {
    /// Parses a right operand, and applies `operator`.
    fn parse_right_operand(
        &mut self,
        operand: fn(&mut Self) -> Result<()>,
        operator: Operator,
    ) -> Result<()> {
        operand(self)?;
        self.instructions.push(ExprInstruction::Apply(operator));
        Ok(())
    }

    fn parse_sum(&mut self) -> Result<()> {
        self.parse_product()?;
        loop {
            // In `n -1` the minus is a sign.
            if self.input.consume_token_and_whitespace("+") {
                self.parse_right_operand(
                    Self::parse_product,
                    i128::checked_add,
                )?;
            } else if self.input.consume("-") || self.input.consume(" - ") {
                self.parse_right_operand(
                    Self::parse_product,
                    i128::checked_sub,
                )?;
            } else {
                return Ok(());
            }
        }
    }

    fn parse_product(&mut self) -> Result<()> {
        self.parse_power()?;
        loop {
            if self.input.consume_token_and_whitespace("*") {
                self.parse_right_operand(Self::parse_power, i128::checked_mul)?;
            } else if self.is_next_division_operator()
                && self.input.consume("/")
            {
                self.parse_right_operand(Self::parse_power, i128::checked_div)?;
            } else {
                return Ok(());
            }
        }
    }

    fn parse_power(&mut self) -> Result<()> {
        if self.input.consume("-") || self.input.consume("−") {
            self.instructions.push(ExprInstruction::Number(0));
            return self
                .parse_right_operand(Self::parse_power, i128::checked_sub);
        }
        self.parse_atom()?;
        match self.input.consume("^") {
            true => self.parse_right_operand(Self::parse_power, POWER),
            false => Ok(()),
        }
    }

    fn parse_atom(&mut self) -> Result<()> {
        let start = self.input.offset;
        if self.input.consume("(") {
            self.parse_sum()?;
            return self.input.expect(")");
        }
        match self.input.consume_identifier() {
            "" => self.parse_number(),
            name @ ("min" | "max") if self.input.consume("(") => {
                self.parse_sum()?;
                self.input.expect(",")?;
                self.input.skip_whitespace();
                match name {
                    "min" => self
                        .parse_right_operand(Self::parse_sum, |a, b| {
                            Some(a.min(b))
                        })?,
                    _ => self
                        .parse_right_operand(Self::parse_sum, |a, b| {
                            Some(a.max(b))
                        })?,
                }
                self.input.expect(")")
            }
            name => {
                let instruction = match self.scope.find_field(name) {
                    Some(field) => ExprInstruction::Field(field),
                    None if name == "i" && self.scope.has_index => {
                        ExprInstruction::Index
                    }
                    None => {
                        let reason =
                            format!("no earlier integer is named `{name}`");
                        return Err(build_syntax_error(
                            self.input.text,
                            start,
                            reason,
                        ));
                    }
                };
                self.instructions.push(instruction);
                Ok(())
            }
        }
    }

    /// Whether a slash comes next with an operand directly after it. Any other
    /// slash is a line break.
    fn is_next_division_operator(&self) -> bool {
        let mut ahead = *self.input;
        ahead.consume("/")
            && (ahead
                .get_remaining_text()
                .starts_with(|c| matches!(c, '1'..='9' | '('))
                || (self.scope.has_variable(ahead.consume_identifier())
                    && !ahead
                        .get_remaining_text()
                        .trim_start()
                        .starts_with([':', '['])))
    }

    fn parse_number(&mut self) -> Result<()> {
        let start = self.input.offset;
        self.input.take_while(|c| c.is_ascii_alphanumeric());
        if let [b'.', b'0'..=b'9', ..] =
            self.input.get_remaining_text().as_bytes()
        {
            self.input.consume(".");
            self.input.take_while(|c| c.is_ascii_alphanumeric());
        }
        let Some(value) =
            parse_integer(&self.input.text[start..self.input.offset])
        else {
            let reason = "expected an integer such as 25 or 2.5e5, a name, or \
                          a whole bound such as 0.001";
            return Err(build_syntax_error(self.input.text, start, reason));
        };
        self.instructions.push(ExprInstruction::Number(value));
        Ok(())
    }
}

/// The value of `25`, `2e5` or `2.5e5`, if it is an integer.
fn parse_integer(text: &str) -> Option<i128> {
    let (mantissa, exponent) =
        text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent =
        i128::from(exponent.parse::<u32>().ok()?) - fraction.len() as i128;
    POWER(10, exponent)?.checked_mul([whole, fraction].concat().parse().ok()?)
}
