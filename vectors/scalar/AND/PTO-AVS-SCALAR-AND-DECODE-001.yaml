id: PTO-AVS-SCALAR-AND-DECODE-001
summary: "AND: encoding"
instruction: AND
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of and x3, u#3.sw<<3, ->a7
    given: {a7: -91, x3: 0xb879e80db333a671, u: [28, 29, 0x70caaabbc1ba9e55]}
    run: and x3, u#3.sw<<3, ->a7
    expect: {a7: 0xb879e80c0110a220}
  - name: the fields of and a0, a4<<5, ->x0
    given: {a0: 0x2eda474b514e71e5, a4: 0xc178faea8ea29a50, x0: -91}
    run: and a0, a4<<5, ->x0
    expect: {x0: 0x2e1a454150424000}
  - name: the fields of and sp, u#2.not<<24, ->ra
    given: {sp: 0xf245b5a22040cf3, ra: -91, u: [28, 0xd71985fac4f167f7]}
    run: and sp, u#2.not<<24, ->ra
    expect: {ra: 0x5200a1800000000}
  - name: the fields of and a6, s5.uw<<10, ->s7
    given: {a6: 0x2a704d38af958397, s5: 0x49e39a15b3737f60, s7: -91}
    run: and a6, s5.uw<<10, ->s7
    expect: {s7: 0x88d958000}
  - name: the fields of and u#1, a0.sw<<20, ->ra
    given: {a0: 0x82d441592468922, ra: -91, u: [0x46e19b9f41d376b8]}
    run: and u#1, a0.sw<<20, ->ra
    expect: {ra: 0x46e1000800000000}
  - name: the fields of and t#1, a7<<29, ->a3
    given: {a3: -91, a7: 0xe064495f103e660f, t: [0x9e27ad59d50c42a0]}
    run: and t#1, a7<<29, ->a3
    expect: {a3: 0x82078c41c0000000}
  - name: the fields of and a5, sp.sw<<2, ->x1
    given: {sp: 0x793f4b79ebe9294a, a5: 0xfcef6108ddce48b1, x1: -91}
    run: and a5, sp.sw<<2, ->x1
    expect: {x1: 0xfcef61088d840020}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4e55e6d41d22c535, a1: 0xd26b1296eb0cc19e, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0x06312201
  - name: bit 3 inverted
    run: 0x0631220d
  - name: bit 14 inverted
    run: 0x06316205
