id: PTO-AVS-SCALAR-HL-LBI-DECODE-001
summary: "HL.LBI: encoding"
instruction: HL.LBI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbi [u#1, 0x11f009], ->s2
    given: {s2: -91, u: [0xffffffffffee1952], memory: {0x95b: 53}}
    run: hl.lbi [u#1, 0x11f009], ->s2
    expect: {s2: 83}
  - name: the fields of hl.lbi [x2, 0x68b7c], ->sp
    given: {sp: -91, x2: 0xfffffffffff97d6c, memory: {0x8e8: 89}}
    run: hl.lbi [x2, 0x68b7c], ->sp
    expect: {sp: -119}
  - name: the fields of hl.lbi [sp, -0xafa64], ->ra
    given: {sp: 0xb0555, ra: -91, memory: {0xaf1: 11}}
    run: hl.lbi [sp, -0xafa64], ->ra
    expect: {ra: 17}
  - name: the fields of hl.lbi [t#3, 0x600c3], ->u
    given: {t: [24, 25, 0xfffffffffffa06fa], memory: {0x7bd: 4f}}
    run: hl.lbi [t#3, 0x600c3], ->u
    expect: {u: [79]}
  - name: the fields of hl.lbi [a2, -0x5c34d], ->s5
    given: {a2: 0x5cb63, s5: -91, memory: {0x816: 67}}
    run: hl.lbi [a2, -0x5c34d], ->s5
    expect: {s5: 103}
  - name: the fields of hl.lbi [sp, -0x17a4be], ->a3
    given: {sp: 0x17ad06, a3: -91, memory: {0x848: 93}}
    run: hl.lbi [sp, -0x17a4be], ->a3
    expect: {a3: -109}
  - name: the fields of hl.lbi [s0, 0x9e624], ->s7
    given: {s0: 0xfffffffffff6234c, s7: -91, memory: {0x970: 15}}
    run: hl.lbi [s0, 0x9e624], ->s7
    expect: {s7: 21}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4ae, a1: -91, memory: {0x4b4: cb}}
  cases:
  - name: bit 16 inverted
    run: 0x00610198000e
  - name: bit 17 inverted
    run: 0x0061019b000e
  - name: bit 19 inverted
    run: 0x00610191000e
  - name: bit 20 inverted
    run: 0x00610189000e
