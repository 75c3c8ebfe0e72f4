id: PTO-AVS-SCALAR-HL-ANDIW-DECODE-001
summary: The fixed bits and the fields of HL.ANDIW
instruction: HL.ANDIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: -91, x1: 0xae2993459ec2ce2f}
    run: hl.andiw x1, 0x6024ec, ->s1
    expect: {s1: 0x40042c}
  - name: pattern 2
    given: {a2: -91, ra: 0xfb0b45121ab2f8eb}
    run: hl.andiw ra, 0x7f0741, ->a2
    expect: {a2: 0x320041}
  - name: pattern 3
    given: {s8: -91, x3: 0x5323173c999d6d07}
    run: hl.andiw x3, -0x57f4f0, ->s8
    expect: {s8: 0xffffffff99880900}
  - name: pattern 4
    given: {sp: 0x70a38948c39ef782}
    run: hl.andiw sp, -0x6a3df2, ->u
    expect: {u: [0xffffffffc394c202]}
  - name: pattern 5
    given: {sp: -91, s7: 0xd28bfe1ed28f8eae}
    run: hl.andiw s7, -0x7983d5, ->sp
    expect: {sp: 0xffffffffd2860c2a}
  - name: pattern 6
    given: {ra: -91, s1: 0x6a171930973fe7bc}
    run: hl.andiw s1, 0xb98f2, ->ra
    expect: {ra: 0xb80b0}
  - name: pattern 7
    given: {a6: 0xf290a924768e4dce, s6: -91}
    run: hl.andiw a6, 0x50f195, ->s6
    expect: {s6: 0x4184}
  - name: pattern 8
    given: {a7: 0xd1d53423eb4a5b35, x1: -91}
    run: hl.andiw a7, 0x21b16b, ->x1
    expect: {x1: 0x1121}
  - name: pattern 9
    given: {a1: -91, u: [0x429fb2f58807ad6]}
    run: hl.andiw u#1, -0x3fc97e, ->a1
    expect: {a1: 0x58803282}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1fcd05768d96b4e3, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x34f121b40d7e
  - name: bit 17
    run: 0x34f121b70d7e
  - name: bit 18
    run: 0x34f121b10d7e
  - name: bit 19
    run: 0x34f121bd0d7e
  - name: bit 20
    run: 0x34f121a50d7e
  - name: bit 30
    run: 0x34f161b50d7e
