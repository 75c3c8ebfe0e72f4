id: PTO-AVS-BLOCK-MSET-GPR-001
summary: "MSET: queue operands"
instruction: MSET
origin: avs fill, with the model's results
rule: "The operands are GPRs: a queue entry is illegal even where it is available"
breaks: field-not-reserved
given: {a0: 0x600, a1: 0x407, a2: 3, t: [0x600, 0x600, 0x600, 0x600], u: [0x600, 0x600, 0x600, 0x600], memory: {0x407: e986cd3cf69a, 0x600: 9e23cd9884c0}}
expect: {fault: IllegalInstruction}
cases:
- name: RegSrc0 24
  run: 0x203c1031
- name: RegSrc0 25
  run: 0x203c9031
- name: RegSrc0 26
  run: 0x203d1031
- name: RegSrc0 27
  run: 0x203d9031
- name: RegSrc0 28
  run: 0x203e1031
- name: RegSrc0 29
  run: 0x203e9031
- name: RegSrc0 30
  run: 0x203f1031
- name: RegSrc0 31
  run: 0x203f9031
- name: RegSrc1 24
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21811031
- name: RegSrc1 25
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21911031
- name: RegSrc1 26
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21a11031
- name: RegSrc1 27
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21b11031
- name: RegSrc1 28
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21c11031
- name: RegSrc1 29
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21d11031
- name: RegSrc1 30
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21e11031
- name: RegSrc1 31
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21f11031
- name: RegSrc2 24
  given: {t: [3, 3, 3, 3], u: [3, 3, 3, 3]}
  run: 0xc0311031
- name: RegSrc2 25
  given: {t: [3, 3, 3, 3], u: [3, 3, 3, 3]}
  run: 0xc8311031
- name: RegSrc2 26
  given: {t: [3, 3, 3, 3], u: [3, 3, 3, 3]}
  run: 0xd0311031
- name: RegSrc2 27
  given: {t: [3, 3, 3, 3], u: [3, 3, 3, 3]}
  run: 0xd8311031
- name: RegSrc2 28
  given: {t: [3, 3, 3, 3], u: [3, 3, 3, 3]}
  run: 0xe0311031
- name: RegSrc2 29
  given: {t: [3, 3, 3, 3], u: [3, 3, 3, 3]}
  run: 0xe8311031
- name: RegSrc2 30
  given: {t: [3, 3, 3, 3], u: [3, 3, 3, 3]}
  run: 0xf0311031
- name: RegSrc2 31
  given: {t: [3, 3, 3, 3], u: [3, 3, 3, 3]}
  run: 0xf8311031
