id: PTO-AVS-SCALAR-SWAPD-DECODE-001
summary: "SWAPD: encoding"
instruction: SWAPD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of swapd.rl [sp], s7, ->t
    given: {sp: 0x4b8, s7: 0x9652f1f737c12b85, memory: {0x4b8: d4422ea5982db12a}}
    run: swapd.rl [sp], s7, ->t
    expect: {t: [0x2ab12d98a52e42d4], memory: {0x4b8: 852bc137f7f15296}}
  - name: the fields of swapd.aqrlf [a1], s1, ->a4
    given: {a1: 0x570, a4: -91, s1: 0x15436e207dacd6c0, memory: {0x570: 7a184ceb90bc81d6}}
    run: swapd.aqrlf [a1], s1, ->a4
    expect: {a4: 0xd681bc90eb4c187a, memory: {0x570: c0d6ac7d206e4315}}
  - name: the fields of swapd.f [s1], s4, ->ra
    given: {ra: -91, s1: 0x900, s4: 0x7d3aacc947b67714, memory: {0x900: 9aca9c2c454bde12}}
    run: swapd.f [s1], s4, ->ra
    expect: {ra: 0x12de4b452c9cca9a, memory: {0x900: 1477b647c9ac3a7d}}
  - name: the fields of swapd.aqf [x3], s8, ->s5
    given: {s5: -91, s8: 0x9f4c5575c3d4a6e, x3: 0x678, memory: {0x678: ca63fa89fbcd0c1f}}
    run: swapd.aqf [x3], s8, ->s5
    expect: {s5: 0x1f0ccdfb89fa63ca, memory: {0x678: 6e4a3d5c57c5f409}}
  - name: the fields of swapd.rl [t#3], x1, ->a7
    given: {a7: -91, x1: 0x430c7e156e30a748, t: [24, 25, 0x960], memory: {0x960: b010de77984748f2}}
    run: swapd.rl [t#3], x1, ->a7
    expect: {a7: 0xf248479877de10b0, memory: {0x960: 48a7306e157e0c43}}
  - name: the fields of swapd.aq [u#1], a6, ->x1
    given: {a6: 0xab1f10e346ca6be8, x1: -91, u: [0x778], memory: {0x778: 74010ae47eef8406}}
    run: swapd.aq [u#1], a6, ->x1
    expect: {x1: 0x684ef7ee40a0174, memory: {0x778: e86bca46e3101fab}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x718, a1: 0x4821747bff4c0ee8, a2: -91, memory: {0x718: df01750d02d00b4d}}
  cases:
  - name: bit 3 inverted
    run: 0x3c316203
  - name: bit 4 inverted
    run: 0x3c31621b
  - name: bit 5 inverted
    run: 0x3c31622b
  - name: bit 12 inverted
    run: 0x3c31720b
  - name: bit 30 inverted
    run: 0x7c31620b
  - name: bit 31 inverted
    run: 0xbc31620b
