id: PTO-AVS-SCALAR-HL-LHI-U-DECODE-001
summary: "HL.LHI.U: encoding"
instruction: HL.LHI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhi.u [s8, -0x1f5aed], ->s3
    given: {s3: -91, s8: 0x1f5fa7, memory: {0x4ba: 13bc}}
    run: hl.lhi.u [s8, -0x1f5aed], ->s3
    expect: {s3: 0xffffffffffffbc13}
  - name: the fields of hl.lhi.u [a2, -0xdb7fb], ->t
    given: {a2: 0xdbee7, memory: {0x6ec: 4bf5}}
    run: hl.lhi.u [a2, -0xdb7fb], ->t
    expect: {t: [0xfffffffffffff54b]}
  - name: the fields of hl.lhi.u [a7, 0x754b5], ->s5
    given: {a7: 0xfffffffffff8b3d3, s5: -91, memory: {0x888: a3fd}}
    run: hl.lhi.u [a7, 0x754b5], ->s5
    expect: {s5: 0xfffffffffffffda3}
  - name: the fields of hl.lhi.u [u#1, -0x7cc9c], ->sp
    given: {sp: -91, u: [0x7d1d2], memory: {0x536: e501}}
    run: hl.lhi.u [u#1, -0x7cc9c], ->sp
    expect: {sp: 0x1e5}
  - name: the fields of hl.lhi.u [a0, 0xc26aa], ->x1
    given: {a0: 0xfffffffffff3e178, x1: -91, memory: {0x822: f12d}}
    run: hl.lhi.u [a0, 0xc26aa], ->x1
    expect: {x1: 0x2df1}
  - name: the fields of hl.lhi.u [ra, 0x1b89d8], ->a0
    given: {a0: -91, ra: 0xffffffffffe47b94, memory: {0x56c: ad68}}
    run: hl.lhi.u [ra, 0x1b89d8], ->a0
    expect: {a0: 0x68ad}
  - name: the fields of hl.lhi.u [x1, 0x5da4a], ->a6
    given: {a6: -91, x1: 0xfffffffffffa2c92, memory: {0x6dc: 23f6}}
    run: hl.lhi.u [x1, 0x5da4a], ->a6
    expect: {a6: 0xfffffffffffff623}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x528, a1: -91, memory: {0x522: 0757}}
  cases:
  - name: bit 16 inverted
    run: 0xffa111a8ffce
  - name: bit 17 inverted
    run: 0xffa111abffce
  - name: bit 18 inverted
    run: 0xffa111adffce
  - name: bit 19 inverted
    run: 0xffa111a1ffce
  - name: bit 21 inverted
    run: 0xffa11189ffce
  - name: bit 28 inverted
    run: 0xffa101a9ffce
