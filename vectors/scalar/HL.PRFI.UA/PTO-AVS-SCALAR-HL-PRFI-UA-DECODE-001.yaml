id: PTO-AVS-SCALAR-HL-PRFI-UA-DECODE-001
summary: The fixed bits and the fields of HL.PRFI.UA
instruction: HL.PRFI.UA
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s7: -91, s8: 0xcb986b614411421}
    run: hl.prfi.ua.l3 [s8, 0x80ad], ->s7
    expect: {s7: 0xcb986b6144194ce}
  - name: pattern 2
    given: {a3: 0x7a6f960475032e2, x0: -91}
    run: hl.prfi.ua.l3 [a3, -0xe0ef], ->x0
    expect: {x0: 0x7a6f960474f51f3}
  - name: pattern 3
    given: {a1: -91, a6: 0xf9a51eccf7f0f3da}
    run: hl.prfi.ua.l2 [a6, 0x353f], ->a1
    expect: {a1: 0xf9a51eccf7f12919}
  - name: pattern 4
    given: {ra: 0x20f3de291129d999, s1: -91}
    run: hl.prfi.ua.l3 [ra, -0x73b6], ->s1
    expect: {s1: 0x20f3de29112965e3}
  - name: pattern 5
    given: {s6: -91, x0: 0x58839271cc4b811a}
    run: hl.prfi.ua.l2 [x0, 0xcb62], ->s6
    expect: {s6: 0x58839271cc4c4c7c}
  - name: pattern 6
    given: {sp: 0x55be305135845f4a, s3: -91}
    run: hl.prfi.ua.l1 [sp, 0x7280], ->s3
    expect: {s3: 0x55be30513584d1ca}
  - name: pattern 7
    given: {a7: -91, u: [28, 29, 0x6a7e995f5165f4b8]}
    run: hl.prfi.ua.l3 [u#3, -0x9f2c], ->a7
    expect: {a7: 0x6a7e995f5165558c}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xd2f56235bc8e30ba, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0xc2e171a915ce
  - name: bit 5
    run: 0xc2e171a915fe
  - name: bit 16
    run: 0xc2e171a815de
  - name: bit 17
    run: 0xc2e171ab15de
  - name: bit 18
    run: 0xc2e171ad15de
  - name: bit 19
    run: 0xc2e171a115de
  - name: bit 20
    run: 0xc2e171b915de
  - name: bit 21
    run: 0xc2e1718915de
  - name: bit 22
    run: 0xc2e171e915de
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xd2f56235bc8e30ba, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: model 3
    run: 0xc2e171a91dde
  - name: model 4
    run: 0xc2e171a925de
  - name: model 5
    run: 0xc2e171a92dde
  - name: model 6
    run: 0xc2e171a935de
  - name: model 7
    run: 0xc2e171a93dde
  - name: model 8
    run: 0xc2e171a945de
  - name: model 9
    run: 0xc2e171a94dde
  - name: model 10
    run: 0xc2e171a955de
  - name: model 11
    run: 0xc2e171a95dde
  - name: model 12
    run: 0xc2e171a965de
  - name: model 13
    run: 0xc2e171a96dde
  - name: model 14
    run: 0xc2e171a975de
  - name: model 15
    run: 0xc2e171a97dde
  - name: model 16
    run: 0xc2e171a985de
  - name: model 17
    run: 0xc2e171a98dde
  - name: model 18
    run: 0xc2e171a995de
  - name: model 19
    run: 0xc2e171a99dde
  - name: model 20
    run: 0xc2e171a9a5de
  - name: model 21
    run: 0xc2e171a9adde
  - name: model 22
    run: 0xc2e171a9b5de
  - name: model 23
    run: 0xc2e171a9bdde
  - name: model 24
    run: 0xc2e171a9c5de
  - name: model 25
    run: 0xc2e171a9cdde
  - name: model 26
    run: 0xc2e171a9d5de
  - name: model 27
    run: 0xc2e171a9ddde
  - name: model 28
    run: 0xc2e171a9e5de
  - name: model 29
    run: 0xc2e171a9edde
  - name: model 30
    run: 0xc2e171a9f5de
  - name: model 31
    run: 0xc2e171a9fdde
