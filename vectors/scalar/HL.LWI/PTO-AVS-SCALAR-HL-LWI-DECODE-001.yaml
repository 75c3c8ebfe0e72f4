id: PTO-AVS-SCALAR-HL-LWI-DECODE-001
summary: "HL.LWI: encoding"
instruction: HL.LWI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwi [u#1, -0x975ce], ->sp
    given: {sp: -91, u: [0x25dff0], memory: {0x8b8: 5bf1f660}}
    run: hl.lwi [u#1, -0x975ce], ->sp
    expect: {sp: 0x60f6f15b}
  - name: the fields of hl.lwi [s8, -0x1ec5f5], ->x0
    given: {s8: 0x7b206c, x0: -91, memory: {0x898: 0f680594}}
    run: hl.lwi [s8, -0x1ec5f5], ->x0
    expect: {x0: 0xffffffff9405680f}
  - name: the fields of hl.lwi [a7, 0x11436c], ->a6
    given: {a6: -91, a7: 0xffffffffffbaf6a4, memory: {0x454: 91b5c0a8}}
    run: hl.lwi [a7, 0x11436c], ->a6
    expect: {a6: 0xffffffffa8c0b591}
  - name: the fields of hl.lwi [s7, 0x1e159c], ->a2
    given: {a2: -91, s7: 0xffffffffff87b054, memory: {0x6c4: 9f325670}}
    run: hl.lwi [s7, 0x1e159c], ->a2
    expect: {a2: 0x7056329f}
  - name: the fields of hl.lwi [a2, 0xec94], ->u
    given: {a2: 0xfffffffffffc57f0, memory: {0xa40: db9c51c3}}
    run: hl.lwi [a2, 0xec94], ->u
    expect: {u: [0xffffffffc3519cdb]}
  - name: the fields of hl.lwi [a4, -0x12bf1f], ->s8
    given: {a4: 0x4b01a4, s8: -91, memory: {0x528: a3811873}}
    run: hl.lwi [a4, -0x12bf1f], ->s8
    expect: {s8: 0x731881a3}
  - name: the fields of hl.lwi [a7, 0xab543], ->s0
    given: {a7: 0xffffffffffd53448, s0: -91, memory: {0x954: 8d08e277}}
    run: hl.lwi [a7, 0xab543], ->s0
    expect: {s0: 0x77e2088d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x714, a1: -91, memory: {0x704: 19e8926e}}
  cases:
  - name: bit 16 inverted
    run: 0xffc12198ffce
  - name: bit 17 inverted
    run: 0xffc1219bffce
  - name: bit 19 inverted
    run: 0xffc12191ffce
  - name: bit 20 inverted
    run: 0xffc12189ffce
