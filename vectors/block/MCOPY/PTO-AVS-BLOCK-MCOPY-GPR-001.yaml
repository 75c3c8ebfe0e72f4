id: PTO-AVS-BLOCK-MCOPY-GPR-001
summary: "MCOPY: queue operands"
instruction: MCOPY
origin: avs fill, with the model's results
rule: "The operands are GPRs: a queue entry is illegal even where it is available"
breaks: field-not-reserved
given: {a0: 0x600, a1: 0x407, a2: 5, t: [0x600, 0x600, 0x600, 0x600], u: [0x600, 0x600, 0x600, 0x600], memory: {0x407: be32ed33b652, 0x600: 79c17bca408f}}
expect: {fault: IllegalInstruction}
cases:
- name: RegSrc0 24
  run: 0x203c0031
- name: RegSrc0 25
  run: 0x203c8031
- name: RegSrc0 26
  run: 0x203d0031
- name: RegSrc0 27
  run: 0x203d8031
- name: RegSrc0 28
  run: 0x203e0031
- name: RegSrc0 29
  run: 0x203e8031
- name: RegSrc0 30
  run: 0x203f0031
- name: RegSrc0 31
  run: 0x203f8031
- name: RegSrc1 24
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21810031
- name: RegSrc1 25
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21910031
- name: RegSrc1 26
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21a10031
- name: RegSrc1 27
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21b10031
- name: RegSrc1 28
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21c10031
- name: RegSrc1 29
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21d10031
- name: RegSrc1 30
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21e10031
- name: RegSrc1 31
  given: {t: [0x407, 0x407, 0x407, 0x407], u: [0x407, 0x407, 0x407, 0x407]}
  run: 0x21f10031
- name: RegSrc2 24
  given: {t: [5, 5, 5, 5], u: [5, 5, 5, 5]}
  run: 0xc0310031
- name: RegSrc2 25
  given: {t: [5, 5, 5, 5], u: [5, 5, 5, 5]}
  run: 0xc8310031
- name: RegSrc2 26
  given: {t: [5, 5, 5, 5], u: [5, 5, 5, 5]}
  run: 0xd0310031
- name: RegSrc2 27
  given: {t: [5, 5, 5, 5], u: [5, 5, 5, 5]}
  run: 0xd8310031
- name: RegSrc2 28
  given: {t: [5, 5, 5, 5], u: [5, 5, 5, 5]}
  run: 0xe0310031
- name: RegSrc2 29
  given: {t: [5, 5, 5, 5], u: [5, 5, 5, 5]}
  run: 0xe8310031
- name: RegSrc2 30
  given: {t: [5, 5, 5, 5], u: [5, 5, 5, 5]}
  run: 0xf0310031
- name: RegSrc2 31
  given: {t: [5, 5, 5, 5], u: [5, 5, 5, 5]}
  run: 0xf8310031
