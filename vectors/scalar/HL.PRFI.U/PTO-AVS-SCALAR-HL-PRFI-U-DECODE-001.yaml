id: PTO-AVS-SCALAR-HL-PRFI-U-DECODE-001
summary: "HL.PRFI.U: encoding"
instruction: HL.PRFI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of hl.prfi.u.l2 [x0, 0x9ec8]
    given: {x0: 0xc2427f9f5683316b}
    run: hl.prfi.u.l2 [x0, 0x9ec8]
  - name: the fields of hl.prfi.u.l3 [sp, -0x973b]
    given: {sp: 0x7a6981d64f621773}
    run: hl.prfi.u.l3 [sp, -0x973b]
  - name: the fields of hl.prfi.u.l1 [a2, 0xd531]
    given: {a2: 0x85f84008e5362778}
    run: hl.prfi.u.l1 [a2, 0xd531]
  - name: the fields of hl.prfi.u.l2 [u#4, -0x95d6]
    given: {u: [28, 29, 30, 0xc9eae8e8b66c4f8]}
    run: hl.prfi.u.l2 [u#4, -0x95d6]
  - name: the fields of hl.prfi.u.l3 [a1, 0x819a]
    given: {a1: 0x77e83c833ea36386}
    run: hl.prfi.u.l3 [a1, 0x819a]
  - name: the fields of hl.prfi.u.l3 [ra, -0xedec]
    given: {ra: 0xe1aee2f731204790}
    run: hl.prfi.u.l3 [ra, -0xedec]
  - name: the fields of hl.prfi.u.l1 [t#1, 0x2567]
    given: {t: [0x971c700208476acb]}
    run: hl.prfi.u.l1 [t#1, 0x2567]
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xba5dd87925ed97b8}
  cases:
  - name: bit 5 inverted
    run: 0x169170290aae
  - name: bit 16 inverted
    run: 0x169170280a8e
  - name: bit 17 inverted
    run: 0x1691702b0a8e
  - name: bit 18 inverted
    run: 0x1691702d0a8e
  - name: bit 19 inverted
    run: 0x169170210a8e
  - name: bit 20 inverted
    run: 0x169170390a8e
  - name: bit 21 inverted
    run: 0x169170090a8e
  - name: bit 22 inverted
    run: 0x169170690a8e
  - name: bit 23 inverted
    run: 0x169170a90a8e
  - name: bit 24 inverted
    run: 0x169171290a8e
  - name: bit 25 inverted
    run: 0x169172290a8e
  - name: bit 26 inverted
    run: 0x169174290a8e
  - name: bit 27 inverted
    run: 0x169178290a8e
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xba5dd87925ed97b8}
  cases:
  - name: model of 3
    run: 0x169170291a8e
  - name: model of 4
    run: 0x16917029228e
  - name: model of 5
    run: 0x169170292a8e
  - name: model of 6
    run: 0x16917029328e
  - name: model of 7
    run: 0x169170293a8e
  - name: model of 8
    run: 0x16917029428e
  - name: model of 9
    run: 0x169170294a8e
  - name: model of 10
    run: 0x16917029528e
  - name: model of 11
    run: 0x169170295a8e
  - name: model of 12
    run: 0x16917029628e
  - name: model of 13
    run: 0x169170296a8e
  - name: model of 14
    run: 0x16917029728e
  - name: model of 15
    run: 0x169170297a8e
  - name: model of 16
    run: 0x16917029828e
  - name: model of 17
    run: 0x169170298a8e
  - name: model of 18
    run: 0x16917029928e
  - name: model of 19
    run: 0x169170299a8e
  - name: model of 20
    run: 0x16917029a28e
  - name: model of 21
    run: 0x16917029aa8e
  - name: model of 22
    run: 0x16917029b28e
  - name: model of 23
    run: 0x16917029ba8e
  - name: model of 24
    run: 0x16917029c28e
  - name: model of 25
    run: 0x16917029ca8e
  - name: model of 26
    run: 0x16917029d28e
  - name: model of 27
    run: 0x16917029da8e
  - name: model of 28
    run: 0x16917029e28e
  - name: model of 29
    run: 0x16917029ea8e
  - name: model of 30
    run: 0x16917029f28e
  - name: model of 31
    run: 0x16917029fa8e
