id: PTO-AVS-SCALAR-HL-LBI-PO-DECODE-001
summary: "HL.LBI.PO: encoding"
instruction: HL.LBI.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbi.po [s8, 0x65e8], ->s5, s7
    given: {s5: -91, s7: -91, s8: 0x649, memory: {0x649: 57}}
    run: hl.lbi.po [s8, 0x65e8], ->s5, s7
    expect: {s5: 87, s7: 0x6c31}
  - name: the fields of hl.lbi.po [s1, 0x6d07], ->x1, sp
    given: {sp: -91, s1: 0x5b7, x1: -91, memory: {0x5b7: 9d}}
    run: hl.lbi.po [s1, 0x6d07], ->x1, sp
    expect: {sp: 0x72be, x1: -99}
  - name: the fields of hl.lbi.po [a6, 0x4a90], ->s2, u
    given: {a6: 0x6b4, s2: -91, memory: {0x6b4: bd}}
    run: hl.lbi.po [a6, 0x4a90], ->s2, u
    expect: {s2: -67, u: [0x5144]}
  - name: the fields of hl.lbi.po [a4, 0x923b], ->s8, discard24
    given: {a4: 0x696, s8: -91, memory: {0x696: 61}}
    run: hl.lbi.po [a4, 0x923b], ->s8, discard24
    expect: {s8: 97}
  - name: the fields of hl.lbi.po [s6, -0x7172], ->ra, a3
    given: {a3: -91, ra: -91, s6: 0x69a, memory: {0x69a: 1d}}
    run: hl.lbi.po [s6, -0x7172], ->ra, a3
    expect: {a3: 0xffffffffffff9528, ra: 29}
  - name: the fields of hl.lbi.po [u#1, -0x6e90], ->a6, sp
    given: {sp: -91, a6: -91, u: [0x9fd], memory: {0x9fd: a1}}
    run: hl.lbi.po [u#1, -0x6e90], ->a6, sp
    expect: {sp: 0xffffffffffff9b6d, a6: -95}
  - name: the fields of hl.lbi.po [a1, -0xcfbb], ->a4, s3
    given: {a1: 0xaea, a4: -91, s3: -91, memory: {0xaea: 1b}}
    run: hl.lbi.po [a1, -0xcfbb], ->a4, s3
    expect: {a4: 27, s3: 0xffffffffffff3b2f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8b6, a1: -91, a2: -91, memory: {0x8b6: 9f}}
  cases:
  - name: bit 16 inverted
    run: 0xff11019827fe
  - name: bit 17 inverted
    run: 0xff11019b27fe
  - name: bit 19 inverted
    run: 0xff11019127fe
  - name: bit 20 inverted
    run: 0xff11018927fe
