id: PTO-AVS-SCALAR-LWUI-U-DECODE-001
summary: The fixed bits and the fields of LWUI.U
instruction: LWUI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s5: -91, s6: 0x24c, memory: {0x628: 3189af03}}
    run: lwui.u [s6, 0x3dc], ->s5
    expect: {s5: 0x3af8931}
  - name: pattern 2
    given: {a2: 0x68b, s7: -91, memory: {0x5b4: 9b67bd7f}}
    run: lwui.u [a2, -215], ->s7
    expect: {s7: 0x7fbd679b}
  - name: pattern 3
    given: {s0: -91, s1: 0x72a, memory: {0x9a0: d7245ce2}}
    run: lwui.u [s1, 0x276], ->s0
    expect: {s0: 0xe25c24d7}
  - name: pattern 4
    given: {a1: 0x128, a6: -91, memory: {0x590: 13263e9c}}
    run: lwui.u [a1, 0x468], ->a6
    expect: {a6: 0x9c3e2613}
  - name: pattern 5
    given: {x0: -91, u: [0x265], memory: {0x6ec: cb88715b}}
    run: lwui.u [u#1, 0x487], ->x0
    expect: {x0: 0x5b7188cb}
  - name: pattern 6
    given: {a3: -91, s8: 0xfb9, memory: {0x7bc: d3927890}}
    run: lwui.u [s8, -0x7fd], ->a3
    expect: {a3: 0x907892d3}
  - name: pattern 7
    given: {ra: 0xfcc, s4: -91, memory: {0x95c: 1507056a}}
    run: lwui.u [ra, -0x670], ->s4
    expect: {s4: 0x6a050715}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7d9, a1: -91, memory: {0x7e8: cb63b3a5}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00f161ab
  - name: bit 2
    run: 0x00f161ad
  - name: bit 6
    run: 0x00f161e9
  - name: bit 13
    run: 0x00f141a9
