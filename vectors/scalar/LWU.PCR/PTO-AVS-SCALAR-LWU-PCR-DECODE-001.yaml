id: PTO-AVS-SCALAR-LWU-PCR-DECODE-001
summary: "LWU.PCR: encoding"
instruction: LWU.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lwu.pcr [0xf900], ->a7
    given: {tpc: 0xfffffffffffc2308, a7: -91, memory: {0x708: b1cf3739}}
    run: lwu.pcr [0xf900], ->a7
    expect: {a7: 0x3937cfb1}
  - name: the fields of lwu.pcr [0xb6b8], ->a0
    given: {tpc: 0xfffffffffffd2a00, a0: -91, memory: {0x4e0: e7094f87}}
    run: lwu.pcr [0xb6b8], ->a0
    expect: {a0: 0x874f09e7}
  - name: the fields of lwu.pcr [-0xba36], ->s5
    given: {tpc: 0x2f170, s5: -91, memory: {0x898: f531b44f}}
    run: lwu.pcr [-0xba36], ->s5
    expect: {s5: 0x4fb431f5}
  - name: the fields of lwu.pcr [0x897d], ->s5
    given: {tpc: 0xfffffffffffddf60, s5: -91, memory: {0x554: e9c02624}}
    run: lwu.pcr [0x897d], ->s5
    expect: {s5: 0x2426c0e9}
  - name: the fields of lwu.pcr [-0xbffa], ->s4
    given: {tpc: 0x30a94, s4: -91, memory: {0xaac: 5f25153d}}
    run: lwu.pcr [-0xbffa], ->s4
    expect: {s4: 0x3d15255f}
  - name: the fields of lwu.pcr [0x1617], ->u
    given: {tpc: 0xffffffffffffae90, memory: {0x6ec: cd7ef73b}}
    run: lwu.pcr [0x1617], ->u
    expect: {u: [0x3bf77ecd]}
  - name: the fields of lwu.pcr [-0xd51f], ->a3
    given: {tpc: 0x35f40, a3: -91, memory: {0xac4: 01a04e53}}
    run: lwu.pcr [-0xd51f], ->a3
    expect: {a3: 0x534ea001}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x464: a78e40e0}}
  cases:
  - name: bit 1 inverted
    run: 0x006ce13b
  - name: bit 2 inverted
    run: 0x006ce13d
  - name: bit 3 inverted
    run: 0x006ce131
  - name: bit 6 inverted
    run: 0x006ce179
  - name: bit 12 inverted
    run: 0x006cf139
