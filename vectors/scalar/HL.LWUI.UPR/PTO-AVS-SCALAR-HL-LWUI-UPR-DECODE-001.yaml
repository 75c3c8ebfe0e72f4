id: PTO-AVS-SCALAR-HL-LWUI-UPR-DECODE-001
summary: The fixed bits and the fields of HL.LWUI.UPR
instruction: HL.LWUI.UPR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: -91, s7: -91, x0: 0xffffffffffff381f, memory: {0x884: 2b76ecd8}}
    run: hl.lwui.upr [x0, 0xd065], ->s2, s7
    expect: {s2: 0xd8ec762b, s7: 0x884}
  - name: pattern 2
    given: {a5: -91, a7: 0xe5ad, s6: -91, memory: {0xa30: 05eae6}}
    run: hl.lwui.upr [a7, -0xdb7d], ->a5, s6
    expect: {a5: 0xe6ea05, s6: 0xa30}
  - name: pattern 3
    given: {s7: 0xffffffffffff9b66, x0: -91, memory: {0x8f4: c3c5eeff}}
    run: hl.lwui.upr [s7, 0x6d8e], ->discard24, x0
    expect: {x0: 0x8f4}
  - name: pattern 4
    given: {a3: 0x3f6c, a6: -91, s7: -91, memory: {0xa24: 5f2e59a3}}
    run: hl.lwui.upr [a3, -0x3548], ->s7, a6
    expect: {a6: 0xa24, s7: 0xa3592e5f}
  - name: pattern 5
    given: {sp: -91, s4: -91, x0: 0xf3a2, memory: {0x6ac: efde26ed}}
    run: hl.lwui.upr [x0, -0xecf6], ->sp, s4
    expect: {sp: 0xed26deef, s4: 0x6ac}
  - name: pattern 6
    given: {ra: 0xffffffffffff6d28, s1: -91, s3: -91, memory: {0x978: 5bca7346}}
    run: hl.lwui.upr [ra, 0x9c50], ->s3, s1
    expect: {s1: 0x978, s3: 0x4673ca5b}
  - name: pattern 7
    given: {a1: -91, s0: 0xffffffffffffe2f7, s5: -91, memory: {0x66c: ad9185c8}}
    run: hl.lwui.upr [s0, 0x2375], ->s5, a1
    expect: {a1: 0x66c, s5: 0xc88591ad}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x760, a1: -91, a2: -91, memory: {0x75c: a11ed639}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xffc161a827ee
  - name: bit 17
    run: 0xffc161ab27ee
  - name: bit 18
    run: 0xffc161ad27ee
  - name: bit 19
    run: 0xffc161a127ee
  - name: bit 21
    run: 0xffc1618927ee
  - name: bit 22
    run: 0xffc161e927ee
  - name: bit 28
    run: 0xffc171a927ee
  - name: bit 29
    run: 0xffc141a927ee
