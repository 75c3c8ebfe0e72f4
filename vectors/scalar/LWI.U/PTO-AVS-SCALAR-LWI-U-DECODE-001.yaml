id: PTO-AVS-SCALAR-LWI-U-DECODE-001
summary: The fixed bits and the fields of LWI.U
instruction: LWI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0x737, s1: -91, memory: {0x810: 7dfc2d5d}}
    run: lwi.u [a5, 217], ->s1
    expect: {s1: 0x5d2dfc7d}
  - name: pattern 2
    given: {a0: -91, x0: 0x482, memory: {0x9e0: 0da6c226}}
    run: lwi.u [x0, 0x55e], ->a0
    expect: {a0: 0x26c2a60d}
  - name: pattern 3
    given: {s6: 0x5ee, memory: {0x814: 4dc7178b}}
    run: lwi.u [s6, 0x226], ->u
    expect: {u: [0xffffffff8b17c74d]}
  - name: pattern 4
    given: {s4: 0xac2, s5: -91, memory: {0x5c4: 296776a4}}
    run: lwi.u [s4, -0x4fe], ->s5
    expect: {s5: 0xffffffffa4766729}
  - name: pattern 5
    given: {a0: 0xbe7, x1: -91, memory: {0x894: 917afc55}}
    run: lwi.u [a0, -0x353], ->x1
    expect: {x1: 0x55fc7a91}
  - name: pattern 6
    given: {a7: -91, t: [0x223], memory: {0x834: e3fcd1a1}}
    run: lwi.u [t#1, 0x611], ->a7
    expect: {a7: 0xffffffffa1d1fce3}
  - name: pattern 7
    given: {a1: -91, a6: 0xbf0, memory: {0x5d0: 9b38265d}}
    run: lwi.u [a6, -0x620], ->a1
    expect: {a1: 0x5d26389b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x890, a1: -91, memory: {0x884: a9c4fd7a}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xff4121ab
  - name: bit 2
    run: 0xff4121ad
  - name: bit 13
    run: 0xff4101a9
