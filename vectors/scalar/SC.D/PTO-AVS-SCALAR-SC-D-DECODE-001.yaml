id: PTO-AVS-SCALAR-SC-D-DECODE-001
summary: "SC.D: encoding"
instruction: SC.D
origin: avs fill, with the model's results
given: {x3: 0x880}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sc.d.rl s8, [t#1], ->s0
    given: {s0: -91, s8: 0xe0d568475883829a, x3: 0x700, t: [0x708], memory: {0x708: c50246821a3dbe3f}}
    run: lr.d [x3], ->zero; sc.d.rl s8, [t#1], ->s0
    expect: {s0: 0, memory: {0x708: 9a8283584768d5e0}}
  - name: the fields of sc.d.rlf a5, [s7], ->x0
    given: {a5: 0x8b9f3be8e9da5955, s7: 0x930, x0: -91, x3: 0x900, memory: {0x930: 7d4662e1af436557}}
    run: lr.d [x3], ->zero; sc.d.rlf a5, [s7], ->x0
    expect: {x0: 0, memory: {0x930: 5559dae9e83b9f8b}}
  - name: the fields of sc.d.rlf s1, [s4], ->a1
    given: {a1: -91, s1: 0xae990fc40771138c, s4: 0xab8, x3: 0xa80, memory: {0xab8: 7a17297e8ff6ea2e}}
    run: lr.d [x3], ->zero; sc.d.rlf s1, [s4], ->a1
    expect: {a1: 0, memory: {0xab8: 8c137107c40f99ae}}
  - name: the fields of sc.d.aqf t#1, [s6], ->u
    given: {s6: 0x6a0, x3: 0x680, t: [0xa09f823e9b1c8115], memory: {0x6a0: 2d36d82078aa4acc}}
    run: lr.d [x3], ->zero; sc.d.aqf t#1, [s6], ->u
    expect: {u: [0], memory: {0x6a0: 15811c9b3e829fa0}}
  - name: the fields of sc.d.aq sp, [a5], ->s2
    given: {sp: 0x6a8d1615db2335df, a5: 0x468, s2: -91, x3: 0x440, memory: {0x468: 1e67a4ba28fd9c6b}}
    run: lr.d [x3], ->zero; sc.d.aq sp, [a5], ->s2
    expect: {s2: 0, memory: {0x468: df3523db15168d6a}}
  - name: the fields of sc.d.aq u#3, [s1], ->s5
    given: {s1: 0x4a8, s5: -91, x3: 0x480, u: [28, 29, 0x2fdbf60652f31fa], memory: {0x4a8: c8f8491a3f1b9e6d}}
    run: lr.d [x3], ->zero; sc.d.aq u#3, [s1], ->s5
    expect: {s5: 0, memory: {0x4a8: fa312f6560bffd02}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7291e4cb5054d234, a1: 0x890, a2: -91, memory: {0x890: 5caf15be420bea23}}
  cases:
  - name: bit 3 inverted
    run: lr.d [x3], ->zero; 0x32311203
  - name: bit 5 inverted
    run: lr.d [x3], ->zero; 0x3231122b
  - name: bit 6 inverted
    run: lr.d [x3], ->zero; 0x3231124b
  - name: bit 13 inverted
    run: lr.d [x3], ->zero; 0x3231320b
  - name: bit 14 inverted
    run: lr.d [x3], ->zero; 0x3231520b
  - name: bit 30 inverted
    run: lr.d [x3], ->zero; 0x7231120b
  - name: bit 31 inverted
    run: lr.d [x3], ->zero; 0xb231120b
