//! The generating function, closed form and growth rate of a [`Guess`].

use num_bigint::BigInt;

use super::crt::reduce;
use super::formula::{
    format_factor, format_product, join_signed, list_monomials,
};
use super::guess::Guess;
use super::modular::to_signed_residue;
use super::null_space::find_integer_null_vector;
use super::roots::{
    approximate_roots, divide_exactly, remove_repeated_roots,
    split_into_quadratics, to_float,
};

/// A formula of a higher order is too long to read.
const MAX_ORDER: usize = 64;
/// A closed form's coefficients hold each root to the power of −`start`.
const MAX_START: u32 = 100;

/// A characteristic root: (`rational` + `surd` √`radicand`) / (2 c₀), for the
/// coefficient c₀ of a(n). It stands for its conjugate too.
struct CharacteristicRoot {
    rational: BigInt,
    surd: BigInt,
    radicand: BigInt,
    multiplicity: usize,
}

impl CharacteristicRoot {
    /// Returns a root of the irreducible `factor` of `polynomial`.
    fn new(factor: &[BigInt], polynomial: &[BigInt]) -> Self {
        let divide = |f: &Vec<BigInt>| divide_exactly(f, factor);
        let quotients =
            std::iter::successors(Some(polynomial.to_vec()), divide);
        let multiplicity = quotients.count() - 1;
        let b = &factor[1];
        let (rational, mut surd, mut radicand): (BigInt, BigInt, BigInt) =
            match factor.get(2) {
                None => (b * -2, 0.into(), 1.into()),
                Some(c) => (-b, 1.into(), b * b - c * 4),
            };
        for k in 2..1000u32 {
            while (&radicand % (k * k)).bits() == 0 {
                radicand /= k * k;
                surd *= k;
            }
        }
        Self { rational, surd, radicand, multiplicity }
    }

    /// Returns nʲ u for each j below the multiplicity, and for an irrational
    /// root each nʲ v, where u + v √`radicand` is the numerator to the n.
    fn evaluate_basis(&self, n: u32) -> Vec<BigInt> {
        let (mut u, mut v) = (BigInt::from(1), BigInt::ZERO);
        for _ in 0..n {
            (u, v) = (
                &u * &self.rational + &v * &self.surd * &self.radicand,
                &u * &self.surd + &v * &self.rational,
            );
        }
        let parts = if self.surd.bits() == 0 { vec![u] } else { vec![u, v] };
        let powers =
            (0..self.multiplicity as u32).map(|j| BigInt::from(n).pow(j));
        parts.iter().flat_map(|x| powers.clone().map(move |y| x * y)).collect()
    }

    /// Formats the part of the closed form for the conjugate with this `sign`.
    /// The basis has the coefficients `weights` / `divisor`.
    fn format_conjugate_term(
        &self,
        sign: i32,
        (weights, divisor): (&[BigInt], &BigInt),
        root_denominator: &BigInt,
    ) -> String {
        let sqrt = format!("sqrt({})", self.radicand);
        let (u, v) = weights.split_at(self.multiplicity);
        let (mut monomials, mut divisor) =
            (list_monomials(u, "n", 0), divisor.clone());
        monomials.reverse();
        if !v.is_empty() {
            // u and v √radicand are half the sum and half the difference of
            // the conjugates' powers.
            monomials.iter_mut().for_each(|m| m.0 *= &self.radicand);
            divisor *= &self.radicand * 2;
            for (c, power) in list_monomials(v, "n", 0).into_iter().rev() {
                monomials
                    .push((c * sign, format!("{sqrt} {power}").trim().into()));
            }
        }
        let base =
            [(self.rational.clone(), "".into()), (&self.surd * sign, sqrt)];
        let power = match format_factor(&base, root_denominator) {
            base if base == "1" => String::new(),
            base if base.bytes().all(|b| b.is_ascii_digit()) => {
                format!("{base}^n")
            }
            base if base.starts_with('(') && base.ends_with(')') => {
                format!("{base}^n")
            }
            base => format!("({base})^n"),
        };
        format_product(&format_factor(&monomials, &divisor), " * ", &power)
    }
}

impl Guess {
    /// Formats the generating function, such as `x / (1 - x - x^2)`, where the
    /// first term is a(`start`). Returns `None` if the order exceeds 64.
    #[doc(alias("OGF"))]
    pub fn format_generating_function(&self, start: u32) -> Option<String> {
        if self.order() > MAX_ORDER {
            return None;
        }
        let mut q = self.integer_coefficients();
        q[1..].iter_mut().for_each(|c| *c = -&*c);
        let coefficient = |n: usize| {
            let sum = (0..=n).map(|i| &q[i] * &self.terms[n - i]).sum();
            match self.prime {
                Some(p) => to_signed_residue(reduce(&sum, p), p).into(),
                None => sum,
            }
        };
        let p: Vec<BigInt> = (0..self.order()).map(coefficient).collect();
        let [p, q] = [(p, start), (q, 0)].map(|(f, exponent)| {
            format_factor(&list_monomials(&f, "x", exponent.into()), &1.into())
        });
        Some(if q == "1" { p } else { format!("{p} / {q}") })
    }

    /// Returns the characteristic polynomial without its roots at 0, and with
    /// the others multiplied by c₀ so that it is monic.
    fn get_monic_polynomial(&self) -> Option<Vec<BigInt>> {
        if self.prime.is_some() || self.order() > MAX_ORDER {
            return None;
        }
        let c = self.integer_coefficients();
        let degree = c.iter().rposition(|c| c.bits() > 0).filter(|&d| d > 0)?;
        let scaled = (1..=degree).map(|i| -&c[i] * c[0].pow(i as u32 - 1));
        Some([1.into()].into_iter().chain(scaled).collect())
    }

    /// Returns the growth rate, the largest absolute value of a characteristic
    /// root, in floating point.
    ///
    /// Returns `None` modulo a prime, if the order exceeds 64, if the terms end
    /// in zeros, or if `f64` overflows.
    #[doc(alias("dominant root", "spectral radius"))]
    pub fn estimate_growth_rate(&self) -> Option<f64> {
        let f = remove_repeated_roots(&self.get_monic_polynomial()?)?;
        let moduli = approximate_roots(&f)?.into_iter().map(|z| z.0.hypot(z.1));
        let rate =
            moduli.fold(0.0, f64::max) / to_float(&self.recurrence.denominator);
        Some(rate).filter(|rate| rate.is_normal())
    }

    /// Formats the exact closed form, such as `a(n) = 2^n - 1 for n >= 0`, where
    /// the first term is a(`start`).
    ///
    /// Returns `None` unless every characteristic root is rational or quadratic.
    /// It also does so modulo a prime, if the order exceeds 64 or `start` exceeds
    /// 100, if the terms end in zeros, or if three roots are too large for `f64`.
    #[doc(alias("Binet", "characteristic roots"))]
    pub fn format_closed_form(&self, start: u32) -> Option<String> {
        let f = self.get_monic_polynomial().filter(|_| start <= MAX_START)?;
        let factors = split_into_quadratics(remove_repeated_roots(&f)?)?;
        let roots = Vec::from_iter(
            factors.iter().map(|g| CharacteristicRoot::new(g, &f)),
        );
        let denominator: BigInt = &self.recurrence.denominator * 2;
        let skipped = self.order() + 1 - f.len();
        let build_row = |index: usize| {
            let n = start + index as u32;
            let basis = roots.iter().flat_map(|root| root.evaluate_basis(n));
            basis.chain([-&self.terms[index] * denominator.pow(n)]).collect()
        };
        let rows: Vec<_> = (skipped..self.order()).map(build_row).collect();
        let mut weights = find_integer_null_vector(&rows)?;
        let divisor = weights.pop()?;
        let mut parts = Vec::new();
        for root in &roots {
            let signs: &[i32] =
                if root.surd.bits() == 0 { &[1] } else { &[1, -1] };
            let own = Vec::from_iter(
                weights.drain(..signs.len() * root.multiplicity),
            );
            for &sign in signs {
                parts.push(root.format_conjugate_term(
                    sign,
                    (&own, &divisor),
                    &denominator,
                ));
            }
        }
        let first = start as usize + skipped;
        Some(format!("a(n) = {} for n >= {first}", join_signed(parts)))
    }
}
