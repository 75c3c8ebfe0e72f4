id: PTO-AVS-SCALAR-FNMSUB-DECODE-001
summary: "FNMSUB: encoding"
instruction: FNMSUB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fnmsub.fd t#1, s1, a3, ->ra
    given: {a3: 0x3ffa1e9a0ec01476, ra: -91, s1: 0x401fba897af5662f, t: [0xc02ad0bc9ed1be45]}
    run: fnmsub.fd t#1, s1, a3, ->ra
    expect: {ra: 0x405aff019f224e9b, flags: inexact}
  - name: the fields of fnmsub.fd a4, x2, a5, ->s2
    given: {a4: 0xc0249280605915bc, a5: 0xbff5b3032f15f14a, s2: -91, x2: 0x3ffe212a2b264ae7}
    run: fnmsub.fd a4, x2, a5, ->s2
    expect: {s2: 0x4032037a57cb7a40, flags: inexact}
  - name: the fields of fnmsub.fs a7, sp, t#1, ->s0
    given: {sp: 0x41f14dff, a7: 0x412bf8ef, s0: -91, t: [0x4185b792]}
    run: fnmsub.fs a7, sp, t#1, ->s0
    expect: {s0: 0xc399be45, flags: inexact}
  - name: the fields of fnmsub.fs a1, t#2, a2, ->x1
    given: {a1: 0x3f888511, a2: 0xc171e165, x1: -91, t: [24, 0x403d41f1]}
    run: fnmsub.fs a1, t#2, a2, ->x1
    expect: {x1: 0xc1922c0c, flags: inexact}
  - name: the fields of fnmsub.fd x0, s0, s5, ->x2
    given: {s0: 0x404de408ca767a2d, s5: 0xc00383cd9b18cede, x0: 0x4014b24233ce1e6a, x2: -91}
    run: fnmsub.fd x0, s0, s5, ->x2
    expect: {x2: 0xc0737c0f615c88fa, flags: inexact}
  - name: the fields of fnmsub.fs s7, a0, s0, ->s5
    given: {a0: 0xc22a208f, s0: 0x3fd1f6c0, s5: -91, s7: 0x41040dd6}
    run: fnmsub.fs s7, a0, s0, ->s5
    expect: {s5: 0x43b055ee, flags: inexact}
  - name: the fields of fnmsub.fd s2, x0, t#3, ->zero
    given: {s2: 0xbfeeca9049f02638, x0: 0x404d9fa67fe94ba5, t: [24, 25, 0x3ff33e50d8c232dd]}
    run: fnmsub.fd s2, x0, t#3, ->zero
    expect: {flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0xc0f3afbd, a1: 0xc136a447, a2: 0x420b8805, a3: -91}
  cases:
  - name: bit 1 inverted
    run: 0x223172c9
  - name: bit 3 inverted
    run: 0x223172c3
  - name: bit 4 inverted
    run: 0x223172db
  - name: bit 5 inverted
    run: 0x223172eb
  - name: bit 6 inverted
    run: 0x2231728b
  - name: bit 14 inverted
    run: 0x223132cb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0xc0f3afbd, a1: 0xc136a447, a2: 0x420b8805, a3: -91}
  cases:
  - name: SrcType of 2
    run: 0x243172cb
  - name: SrcType of 3
    run: 0x263172cb
