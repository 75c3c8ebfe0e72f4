id: AVS-PROGRAM-FORWARDING-001
summary: "PROGRAM: forwarding, forwarding to tests, distinct bytes"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {tpc: 0x17e, a0: 3}
cases:
- rule: A source has what was written just before it, and not just after; the result is there at once
  given: {tpc: 0xfe}
  cases:
  - name: ADD, SrcL
    given: {a0: -91, a1: 0x9006cb23adea1784, a2: -91, x3: 0xcf4875e2bb1bfa1f}
    run: c.movr x3, ->a0; add a0, a1.neg<<28, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x9469d46a7b1bfa1c, a2: 0x9469d46a7b1bfa1f}
  - name: ADD, SrcR
    given: {a0: 0xcf4875e2bb1bfa1f, a1: -91, a2: -91, x3: 0x9006cb23adea1784}
    run: c.movr x3, ->a1; add a0, a1.neg<<28, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x9469d46a7b1bfa1c, a2: 0x9469d46a7b1bfa1f}
  - name: ADDI, SrcL
    given: {a0: -91, a1: -91, x3: 0x1e051c538ebb6c6e}
    run: c.movr x3, ->a0; addi a0, 0x48b, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x1e051c538ebb70fa, a1: 0x1e051c538ebb70f9}
  - name: HL.ADDI, SrcL
    given: {a0: -91, a1: -91, x3: 0xa10ab3aad740c3a9}
    run: c.movr x3, ->a0; hl.addi a0, 0xa26934, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xa10ab3aad7e32cde, a1: 0xa10ab3aad7e32cdd}
  - name: ADDW, SrcL
    given: {a0: -91, a1: 0x66d79f3ebfb591c0, a2: -91, x3: 0x88ba859d47ba76ad}
    run: c.movr x3, ->a0; addw a0, a1.uw<<28, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x47ba76ae, a2: 0x47ba76ad}
  - name: ADDW, SrcR
    given: {a0: 0x88ba859d47ba76ad, a1: -91, a2: -91, x3: 0x66d79f3ebfb591c0}
    run: c.movr x3, ->a1; addw a0, a1.uw<<28, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x47ba76ae, a2: 0x47ba76ad}
  - name: ADDIW, SrcL
    given: {a0: -91, a1: -91, x3: 0xa30506a21eb4a653}
    run: c.movr x3, ->a0; addiw a0, 0x111, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x1eb4a767, a1: 0x1eb4a764}
  - name: HL.ADDIW, SrcL
    given: {a0: -91, a1: -91, x3: 0x3949b750fac11c0d}
    run: c.movr x3, ->a0; hl.addiw a0, 0xb14b26, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xfffffffffb726730, a1: 0xfffffffffb726733}
  - name: SUB, SrcL
    given: {a0: -91, a1: 0xb9251faa38f3e6dc, a2: -91, x3: 0x21f60ee7071aa896}
    run: c.movr x3, ->a0; sub a0, a1<<8, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xfcd664ae1333cc95, a2: 0xfcd664ae1333cc96}
  - name: SUB, SrcR
    given: {a0: 0x21f60ee7071aa896, a1: -91, a2: -91, x3: 0xb9251faa38f3e6dc}
    run: c.movr x3, ->a1; sub a0, a1<<8, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xfcd664ae1333cc95, a2: 0xfcd664ae1333cc96}
  - name: SUBI, SrcL
    given: {a0: -91, a1: -91, x3: 0x12f9507f43c18308}
    run: c.movr x3, ->a0; subi a0, 0x2f3, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x12f9507f43c18016, a1: 0x12f9507f43c18015}
  - name: HL.SUBI, SrcL
    given: {a0: -91, a1: -91, x3: 0xd52a87e68e78b0d1}
    run: c.movr x3, ->a0; hl.subi a0, 0xcb7d82, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xd52a87e68dad334c, a1: 0xd52a87e68dad334f}
  - name: SUBW, SrcL
    given: {a0: -91, a1: 0x442769649e29f70, a2: -91, x3: 0xf8d39ce981438c2}
    run: c.movr x3, ->a0; subw a0, a1<<6, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x1f6c5cc1, a2: 0x1f6c5cc2}
  - name: SUBW, SrcR
    given: {a0: 0xf8d39ce981438c2, a1: -91, a2: -91, x3: 0x442769649e29f70}
    run: c.movr x3, ->a1; subw a0, a1<<6, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x1f6c5cc1, a2: 0x1f6c5cc2}
  - name: SUBIW, SrcL
    given: {a0: -91, a1: -91, x3: 0xd56b630ec6188202}
    run: c.movr x3, ->a0; subiw a0, 0xb03, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xffffffffc61876fc, a1: 0xffffffffc61876ff}
  - name: HL.SUBIW, SrcL
    given: {a0: -91, a1: -91, x3: 0xd97341edfb1a5502}
    run: c.movr x3, ->a0; hl.subiw a0, 0x4267d6, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xfffffffffad7ed2f, a1: 0xfffffffffad7ed2c}
  - name: AND, SrcL
    given: {a0: -91, a1: 0x528ae18ade015534, a2: -91, x3: 0x66a7b205b728339c}
    run: c.movr x3, ->a0; and a0, a1<<8, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x2a1820401003003, a2: 0x2a1820401003000}
  - name: AND, SrcR
    given: {a0: 0x66a7b205b728339c, a1: -91, a2: -91, x3: 0x528ae18ade015534}
    run: c.movr x3, ->a1; and a0, a1<<8, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x2a1820401003003, a2: 0x2a1820401003000}
  - name: ANDI, SrcL
    given: {a0: -91, a1: -91, x3: 0xb0fde61bfa362f8a}
    run: c.movr x3, ->a0; andi a0, -0x1a4, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xb0fde61bfa362e0b, a1: 0xb0fde61bfa362e08}
  - name: HL.ANDI, SrcL
    given: {a0: -91, a1: -91, x3: 0x168ad1eaa8f309df}
    run: c.movr x3, ->a0; hl.andi a0, 0x183366, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x100145, a1: 0x100146}
  - name: ANDW, SrcL
    given: {a0: -91, a1: 0xb0eceb21651b0aa3, a2: -91, x3: 0x99a90c21d90669d9}
    run: c.movr x3, ->a0; andw a0, a1<<26, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xffffffff88000003, a2: 0xffffffff88000000}
  - name: ANDW, SrcR
    given: {a0: 0x99a90c21d90669d9, a1: -91, a2: -91, x3: 0xb0eceb21651b0aa3}
    run: c.movr x3, ->a1; andw a0, a1<<26, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xffffffff88000003, a2: 0xffffffff88000000}
  - name: ANDIW, SrcL
    given: {a0: -91, a1: -91, x3: 0x7434270763387bf9}
    run: c.movr x3, ->a0; andiw a0, 0x7b0, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x3b3, a1: 0x3b0}
  - name: HL.ANDIW, SrcL
    given: {a0: -91, a1: -91, x3: 0x83d30948580522fc}
    run: c.movr x3, ->a0; hl.andiw a0, -0x4082ff, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x58052003, a1: 0x58052000}
  - name: OR, SrcL
    given: {a0: -91, a1: 0xefbbe415a152177, a2: -91, x3: 0x59bdf7fed22d0f28}
    run: c.movr x3, ->a0; or a0, a1.sw<<22, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x59bff7fedfed0f2b, a2: 0x59bff7fedfed0f28}
  - name: OR, SrcR
    given: {a0: 0x59bdf7fed22d0f28, a1: -91, a2: -91, x3: 0xefbbe415a152177}
    run: c.movr x3, ->a1; or a0, a1.sw<<22, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x59bff7fedfed0f2b, a2: 0x59bff7fedfed0f28}
  - name: ORI, SrcL
    given: {a0: -91, a1: -91, x3: 0xa5a36598530427b4}
    run: c.movr x3, ->a0; ori a0, -0x332, ->a1; xori a1, 3, ->a0
    expect: {a0: -3, a1: -2}
  - name: HL.ORI, SrcL
    given: {a0: -91, a1: -91, x3: 0xa2e2dc78ea780cf7}
    run: c.movr x3, ->a0; hl.ori a0, 0x313fa8, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xa2e2dc78ea793ffc, a1: 0xa2e2dc78ea793fff}
  - name: ORW, SrcL
    given: {a0: -91, a1: 0xa4325f3e1b4038b6, a2: -91, x3: 0x35c7c38b68bed0ad}
    run: c.movr x3, ->a0; orw a0, a1.not<<13, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xfffffffff8fff0ae, a2: 0xfffffffff8fff0ad}
  - name: ORW, SrcR
    given: {a0: 0x35c7c38b68bed0ad, a1: -91, a2: -91, x3: 0xa4325f3e1b4038b6}
    run: c.movr x3, ->a1; orw a0, a1.not<<13, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xfffffffff8fff0ae, a2: 0xfffffffff8fff0ad}
  - name: ORIW, SrcL
    given: {a0: -91, a1: -91, x3: 0xd7b217517cfe57a}
    run: c.movr x3, ->a0; oriw a0, 0x13d, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x17cfe57c, a1: 0x17cfe57f}
  - name: HL.ORIW, SrcL
    given: {a0: -91, a1: -91, x3: 0x35b5e19d354e34fc}
    run: c.movr x3, ->a0; hl.oriw a0, 0x4016a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x354e36ff, a1: 0x354e36fc}
  - name: XOR, SrcL
    given: {a0: -91, a1: 0x3e4b4ef9e58c720e, a2: -91, x3: 0x1c0306b8e28cb36c}
    run: c.movr x3, ->a0; xor a0, a1.uw<<26, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x1f953770da8cb36f, a2: 0x1f953770da8cb36c}
  - name: XOR, SrcR
    given: {a0: 0x1c0306b8e28cb36c, a1: -91, a2: -91, x3: 0x3e4b4ef9e58c720e}
    run: c.movr x3, ->a1; xor a0, a1.uw<<26, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x1f953770da8cb36f, a2: 0x1f953770da8cb36c}
  - name: XORI, SrcL
    given: {a0: -91, a1: -91, x3: 0x1e828a4e539065fb}
    run: c.movr x3, ->a0; xori a0, 0x2cd, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x1e828a4e53906735, a1: 0x1e828a4e53906736}
  - name: HL.XORI, SrcL
    given: {a0: -91, a1: -91, x3: 0x7af3bf726731c7b1}
    run: c.movr x3, ->a0; hl.xori a0, -0x71e19f, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x850c408d98bfd9d3, a1: 0x850c408d98bfd9d0}
  - name: XORW, SrcL
    given: {a0: -91, a1: 0xac0fd236fc37c513, a2: -91, x3: 0x67ebc279fcf00b95}
    run: c.movr x3, ->a0; xorw a0, a1.not<<7, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x18ed7d96, a2: 0x18ed7d95}
  - name: XORW, SrcR
    given: {a0: 0x67ebc279fcf00b95, a1: -91, a2: -91, x3: 0xac0fd236fc37c513}
    run: c.movr x3, ->a1; xorw a0, a1.not<<7, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x18ed7d96, a2: 0x18ed7d95}
  - name: XORIW, SrcL
    given: {a0: -91, a1: -91, x3: 0x272991b68fbc6237}
    run: c.movr x3, ->a0; xoriw a0, 0x755, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xffffffff8fbc6561, a1: 0xffffffff8fbc6562}
  - name: HL.XORIW, SrcL
    given: {a0: -91, a1: -91, x3: 0xf8dff9bf8cae25f}
    run: c.movr x3, ->a0; hl.xoriw a0, -0x5f11eb, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x76a0c49, a1: 0x76a0c4a}
  - name: C.ADD, SrcL
    given: {a0: -91, a1: 0x225c2af2d6bed2d3, x3: 0x7260d4b86d71408}
    run: c.movr x3, ->a0; c.add a0, a1, ->t; xori t#1, 3, ->a0
    expect: {a0: 0x2982383e5d95e6d8, t: [0x2982383e5d95e6db]}
  - name: C.ADD, SrcR
    given: {a0: 0x7260d4b86d71408, a1: -91, x3: 0x225c2af2d6bed2d3}
    run: c.movr x3, ->a1; c.add a0, a1, ->t; xori t#1, 3, ->a1
    expect: {a1: 0x2982383e5d95e6d8, t: [0x2982383e5d95e6db]}
  - name: C.SUB, SrcL
    given: {a0: -91, a1: 0x216f38f3772ec128, x3: 0x4af7475c1115fa3f}
    run: c.movr x3, ->a0; c.sub a0, a1, ->t; xori t#1, 3, ->a0
    expect: {a0: 0x29880e6899e73914, t: [0x29880e6899e73917]}
  - name: C.SUB, SrcR
    given: {a0: 0x4af7475c1115fa3f, a1: -91, x3: 0x216f38f3772ec128}
    run: c.movr x3, ->a1; c.sub a0, a1, ->t; xori t#1, 3, ->a1
    expect: {a1: 0x29880e6899e73914, t: [0x29880e6899e73917]}
  - name: C.AND, SrcL
    given: {a0: -91, a1: 0x100be9d6585ee1aa, x3: 0x4da6fbfcd3fe6e97}
    run: c.movr x3, ->a0; c.and a0, a1, ->t; xori t#1, 3, ->a0
    expect: {a0: 0x2e9d4505e6081, t: [0x2e9d4505e6082]}
  - name: C.AND, SrcR
    given: {a0: 0x4da6fbfcd3fe6e97, a1: -91, x3: 0x100be9d6585ee1aa}
    run: c.movr x3, ->a1; c.and a0, a1, ->t; xori t#1, 3, ->a1
    expect: {a1: 0x2e9d4505e6081, t: [0x2e9d4505e6082]}
  - name: C.OR, SrcL
    given: {a0: -91, a1: 0x1a248b069bde922e, x3: 0x9032b8178d6f7bf0}
    run: c.movr x3, ->a0; c.or a0, a1, ->t; xori t#1, 3, ->a0
    expect: {a0: 0x9a36bb179ffffbfd, t: [0x9a36bb179ffffbfe]}
  - name: C.OR, SrcR
    given: {a0: 0x9032b8178d6f7bf0, a1: -91, x3: 0x1a248b069bde922e}
    run: c.movr x3, ->a1; c.or a0, a1, ->t; xori t#1, 3, ->a1
    expect: {a1: 0x9a36bb179ffffbfd, t: [0x9a36bb179ffffbfe]}
  - name: C.ADDI, SrcL
    given: {a0: -91, x3: 0x1db740b204a6e275}
    run: c.movr x3, ->a0; c.addi a0, 8, ->t; xori t#1, 3, ->a0
    expect: {a0: 0x1db740b204a6e27e, t: [0x1db740b204a6e27d]}
  - name: MAX, SrcL
    given: {a0: -91, a1: 0xeb07126efd65d31e, a2: -91, x3: 0x6451c1ff7c297525}
    run: c.movr x3, ->a0; max a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x6451c1ff7c297526, a2: 0x6451c1ff7c297525}
  - name: MAX, SrcR
    given: {a0: 0x6451c1ff7c297525, a2: -91, x3: 0xeb07126efd65d31e}
    run: c.movr x3, ->a1; max a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x6451c1ff7c297526, a2: 0x6451c1ff7c297525}
  - name: MIN, SrcL
    given: {a0: -91, a1: 0x24e441aa80b4fb52, a2: -91, x3: 0x82721171ad0f2fc}
    run: c.movr x3, ->a0; min a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x82721171ad0f2ff, a2: 0x82721171ad0f2fc}
  - name: MIN, SrcR
    given: {a0: 0x82721171ad0f2fc, a1: -91, a2: -91, x3: 0x24e441aa80b4fb52}
    run: c.movr x3, ->a1; min a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x82721171ad0f2ff, a2: 0x82721171ad0f2fc}
  - name: MAXU, SrcL
    given: {a0: -91, a1: 0x87a8b3eab85e84db, a2: -91, x3: 0xaa89865426d0e21d}
    run: c.movr x3, ->a0; maxu a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xaa89865426d0e21e, a2: 0xaa89865426d0e21d}
  - name: MAXU, SrcR
    given: {a0: 0xaa89865426d0e21d, a1: -91, a2: -91, x3: 0x87a8b3eab85e84db}
    run: c.movr x3, ->a1; maxu a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xaa89865426d0e21e, a2: 0xaa89865426d0e21d}
  - name: MINU, SrcL
    given: {a1: 0x383a654804c15cc3, a2: -91, x3: 0x59812ff9bd6fee4f}
    run: c.movr x3, ->a0; minu a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x383a654804c15cc0, a2: 0x383a654804c15cc3}
  - name: MINU, SrcR
    given: {a0: 0x59812ff9bd6fee4f, a1: -91, a2: -91, x3: 0x383a654804c15cc3}
    run: c.movr x3, ->a1; minu a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x383a654804c15cc0, a2: 0x383a654804c15cc3}
  - name: LR.B, SrcL
    given: {a0: -91, a1: -91, x3: 0x77e, memory: {0x77e: ec}}
    run: c.movr x3, ->a0; lr.b [a0], ->a1, unused=23; xori a1, 3, ->a0
    expect: {a0: 0xef, a1: 0xec}
  - name: SC.B, SrcL
    given: {a0: -91, a1: 0x950, a2: -91, x2: 0x73fea52206884b1a, x3: 0x940, memory: {0x950: 31}}
    run: lr.b [x3], ->zero; c.movr x2, ->a0; sc.b.aqrlf a0, [a1], ->a2; xori a2, 3, ->a0
    expect: {a0: 3, a2: 0, memory: {0x950: 1a}}
  - name: SC.B, SrcR
    given: {a0: 0x73fea52206884b1a, a1: -91, a2: -91, x2: 0x950, x3: 0x940, memory: {0x950: 31}}
    run: lr.b [x3], ->zero; c.movr x2, ->a1; sc.b.aqrlf a0, [a1], ->a2; xori a2, 3, ->a1
    expect: {a1: 3, a2: 0, memory: {0x950: 1a}}
  - name: SWAPB, SrcL
    given: {a0: -91, a1: 0xd770367cde8ca45b, a2: -91, x3: 0x53c, memory: {0x53c: 58}}
    run: c.movr x3, ->a0; swapb [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 91, a2: 88, memory: {0x53c: 5b}}
  - name: SWAPB, SrcR
    given: {a0: 0x53c, a1: -91, a2: -91, x3: 0xd770367cde8ca45b, memory: {0x53c: 58}}
    run: c.movr x3, ->a1; swapb [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 91, a2: 88, memory: {0x53c: 5b}}
  - name: CASB, SrcL
    given: {a0: -91, a1: 0x2088f8705d4328, a2: 0x10d953f4f51a5bb5, a3: -91, x3: 0x476, memory: {0x476: 28}}
    run: c.movr x3, ->a0; casb.rl [a0], a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 43, a3: 40, memory: {0x476: b5}}
  - name: CASB, SrcR
    given: {a0: 0x476, a1: -91, a2: 0x10d953f4f51a5bb5, a3: -91, x3: 0x2088f8705d4328, memory: {0x476: 28}}
    run: c.movr x3, ->a1; casb.rl [a0], a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 43, a3: 40, memory: {0x476: b5}}
  - name: CASB, SrcD
    given: {a0: 0x476, a1: 0x2088f8705d4328, a2: -91, a3: -91, x3: 0x10d953f4f51a5bb5, memory: {0x476: 28}}
    run: c.movr x3, ->a2; casb.rl [a0], a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 43, a3: 40, memory: {0x476: b5}}
  - name: HL.CASB, SrcL
    given: {a0: -91, a1: 0x4464797f5d0d1edd, a2: 0xc343f98b4d325e1a, a3: -91, x3: 0x6af, memory: {0x6af: dd}}
    run: c.movr x3, ->a0; hl.casb.f [a0], a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0xde, a3: 0xdd, memory: {0x6af: 1a}}
  - name: HL.CASB, SrcR
    given: {a0: 0x6af, a1: -91, a2: 0xc343f98b4d325e1a, a3: -91, x3: 0x4464797f5d0d1edd, memory: {0x6af: dd}}
    run: c.movr x3, ->a1; hl.casb.f [a0], a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0xde, a3: 0xdd, memory: {0x6af: 1a}}
  - name: HL.CASB, SrcD
    given: {a0: 0x6af, a1: 0x4464797f5d0d1edd, a2: -91, a3: -91, x3: 0xc343f98b4d325e1a, memory: {0x6af: dd}}
    run: c.movr x3, ->a2; hl.casb.f [a0], a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0xde, a3: 0xdd, memory: {0x6af: 1a}}
  - name: LR.H, SrcL
    given: {a0: -91, a1: -91, x3: 0x6b2, memory: {0x6b2: 41c9}}
    run: c.movr x3, ->a0; lr.h.rlf [a0], ->a1, unused=20; xori a1, 3, ->a0
    expect: {a0: 0xc942, a1: 0xc941}
  - name: SC.H, SrcL
    given: {a0: -91, a1: 0x710, a2: -91, x2: 0x29dada474ea2aad8, x3: 0x700, memory: {0x710: fc41}}
    run: lr.h [x3], ->zero; c.movr x2, ->a0; sc.h.rlf a0, [a1], ->a2; xori a2, 3, ->a0
    expect: {a0: 3, a2: 0, memory: {0x710: d8aa}}
  - name: SC.H, SrcR
    given: {a0: 0x29dada474ea2aad8, a1: -91, a2: -91, x2: 0x710, x3: 0x700, memory: {0x710: fc41}}
    run: lr.h [x3], ->zero; c.movr x2, ->a1; sc.h.rlf a0, [a1], ->a2; xori a2, 3, ->a1
    expect: {a1: 3, a2: 0, memory: {0x710: d8aa}}
  - name: SWAPH, SrcL
    given: {a0: -91, a1: 0xc48fdead38b3b044, a2: -91, x3: 0x4e0, memory: {0x4e0: ceee}}
    run: c.movr x3, ->a0; swaph.f [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xeecd, a2: 0xeece, memory: {0x4e0: 44b0}}
  - name: SWAPH, SrcR
    given: {a0: 0x4e0, a1: -91, a2: -91, x3: 0xc48fdead38b3b044, memory: {0x4e0: ceee}}
    run: c.movr x3, ->a1; swaph.f [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xeecd, a2: 0xeece, memory: {0x4e0: 44b0}}
  - name: CASH, SrcL
    given: {a0: -91, a1: 0xd85b218ede5e404c, a2: 0x7681594ec66019ed, a3: -91, x3: 0x4c6, memory: {0x4c6: 4c40}}
    run: c.movr x3, ->a0; cash [a0], a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0x404f, a3: 0x404c, memory: {0x4c6: ed19}}
  - name: CASH, SrcR
    given: {a0: 0x4c6, a1: -91, a2: 0x7681594ec66019ed, a3: -91, x3: 0xd85b218ede5e404c, memory: {0x4c6: 4c40}}
    run: c.movr x3, ->a1; cash [a0], a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0x404f, a3: 0x404c, memory: {0x4c6: ed19}}
  - name: CASH, SrcD
    given: {a0: 0x4c6, a1: 0xd85b218ede5e404c, a2: -91, a3: -91, x3: 0x7681594ec66019ed, memory: {0x4c6: 4c40}}
    run: c.movr x3, ->a2; cash [a0], a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0x404f, a3: 0x404c, memory: {0x4c6: ed19}}
  - name: HL.CASH, SrcL
    given: {a0: -91, a1: 0x30a62b6a8f34f824, a2: 0x62779bb733a6b547, a3: -91, x3: 0xa7c, memory: {0xa7c: 24f8}}
    run: c.movr x3, ->a0; hl.cash.rlf [a0], a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0xf827, a3: 0xf824, memory: {0xa7c: 47b5}}
  - name: HL.CASH, SrcR
    given: {a0: 0xa7c, a1: -91, a2: 0x62779bb733a6b547, a3: -91, x3: 0x30a62b6a8f34f824, memory: {0xa7c: 24f8}}
    run: c.movr x3, ->a1; hl.cash.rlf [a0], a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0xf827, a3: 0xf824, memory: {0xa7c: 47b5}}
  - name: HL.CASH, SrcD
    given: {a0: 0xa7c, a1: 0x30a62b6a8f34f824, a2: -91, a3: -91, x3: 0x62779bb733a6b547, memory: {0xa7c: 24f8}}
    run: c.movr x3, ->a2; hl.cash.rlf [a0], a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0xf827, a3: 0xf824, memory: {0xa7c: 47b5}}
  - name: LR.W, SrcL
    given: {a0: -91, a1: -91, x3: 0x448, memory: {0x448: bb4a5a75}}
    run: c.movr x3, ->a0; lr.w.aq [a0], ->a1, unused=8; xori a1, 3, ->a0
    expect: {a0: 0x755a4ab8, a1: 0x755a4abb}
  - name: SC.W, SrcL
    given: {a0: -91, a1: 0xadc, a2: -91, x2: 0xa4bec883b5fcd52b, x3: 0xac0, memory: {0xadc: 5a9f7cd8}}
    run: lr.w [x3], ->zero; c.movr x2, ->a0; sc.w.aqf a0, [a1], ->a2; xori a2, 3, ->a0
    expect: {a0: 3, a2: 0, memory: {0xadc: 2bd5fcb5}}
  - name: SC.W, SrcR
    given: {a0: 0xa4bec883b5fcd52b, a1: -91, a2: -91, x2: 0xadc, x3: 0xac0, memory: {0xadc: 5a9f7cd8}}
    run: lr.w [x3], ->zero; c.movr x2, ->a1; sc.w.aqf a0, [a1], ->a2; xori a2, 3, ->a1
    expect: {a1: 3, a2: 0, memory: {0xadc: 2bd5fcb5}}
  - name: SWAPW, SrcL
    given: {a0: -91, a1: 0x9487e3afb6b71b66, a2: -91, x3: 0x748, memory: {0x748: 5a5ff2a0}}
    run: c.movr x3, ->a0; swapw.rlf [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xffffffffa0f25f59, a2: 0xffffffffa0f25f5a, memory: {0x748: 661bb7b6}}
  - name: SWAPW, SrcR
    given: {a0: 0x748, a1: -91, a2: -91, x3: 0x9487e3afb6b71b66, memory: {0x748: 5a5ff2a0}}
    run: c.movr x3, ->a1; swapw.rlf [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xffffffffa0f25f59, a2: 0xffffffffa0f25f5a, memory: {0x748: 661bb7b6}}
  - name: CASW, SrcL
    given: {a0: -91, a1: 0x85cd625a46d3c130, a2: 0x2a3fc5aabd39167b, a3: -91, x3: 0x838, memory: {0x838: 30c1d346}}
    run: c.movr x3, ->a0; casw.aq [a0], a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0x46d3c133, a3: 0x46d3c130, memory: {0x838: 7b1639bd}}
  - name: CASW, SrcR
    given: {a0: 0x838, a1: -91, a2: 0x2a3fc5aabd39167b, a3: -91, x3: 0x85cd625a46d3c130, memory: {0x838: 30c1d346}}
    run: c.movr x3, ->a1; casw.aq [a0], a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0x46d3c133, a3: 0x46d3c130, memory: {0x838: 7b1639bd}}
  - name: CASW, SrcD
    given: {a0: 0x838, a1: 0x85cd625a46d3c130, a2: -91, a3: -91, x3: 0x2a3fc5aabd39167b, memory: {0x838: 30c1d346}}
    run: c.movr x3, ->a2; casw.aq [a0], a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0x46d3c133, a3: 0x46d3c130, memory: {0x838: 7b1639bd}}
  - name: HL.CASW, SrcL
    given: {a0: -91, a1: 0xdc2bce6e179ab5ec, a2: 0xeb8e0fdba37c16cc, a3: -91, x3: 0x480, memory: {0x480: ecb59a17}}
    run: c.movr x3, ->a0; hl.casw.aqrl [a0], a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0x179ab5ef, a3: 0x179ab5ec, memory: {0x480: cc167ca3}}
  - name: HL.CASW, SrcR
    given: {a0: 0x480, a1: -91, a2: 0xeb8e0fdba37c16cc, a3: -91, x3: 0xdc2bce6e179ab5ec, memory: {0x480: ecb59a17}}
    run: c.movr x3, ->a1; hl.casw.aqrl [a0], a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0x179ab5ef, a3: 0x179ab5ec, memory: {0x480: cc167ca3}}
  - name: HL.CASW, SrcD
    given: {a0: 0x480, a1: 0xdc2bce6e179ab5ec, a2: -91, a3: -91, x3: 0xeb8e0fdba37c16cc, memory: {0x480: ecb59a17}}
    run: c.movr x3, ->a2; hl.casw.aqrl [a0], a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0x179ab5ef, a3: 0x179ab5ec, memory: {0x480: cc167ca3}}
  - name: LR.D, SrcL
    given: {a0: -91, a1: -91, x3: 0x860, memory: {0x860: 33e244b7768cbd9c}}
    run: c.movr x3, ->a0; lr.d.aqf [a0], ->a1, unused=30; xori a1, 3, ->a0
    expect: {a0: 0x9cbd8c76b744e230, a1: 0x9cbd8c76b744e233}
  - name: SC.D, SrcL
    given: {a0: -91, a1: 0x910, a2: -91, x2: 0x92934aaa302984b1, x3: 0x900, memory: {0x910: b06b7d4b933dfd29}}
    run: lr.d [x3], ->zero; c.movr x2, ->a0; sc.d a0, [a1], ->a2; xori a2, 3, ->a0
    expect: {a0: 3, a2: 0, memory: {0x910: b1842930aa4a9392}}
  - name: SC.D, SrcR
    given: {a0: 0x92934aaa302984b1, a1: -91, a2: -91, x2: 0x910, x3: 0x900, memory: {0x910: b06b7d4b933dfd29}}
    run: lr.d [x3], ->zero; c.movr x2, ->a1; sc.d a0, [a1], ->a2; xori a2, 3, ->a1
    expect: {a1: 3, a2: 0, memory: {0x910: b1842930aa4a9392}}
  - name: SWAPD, SrcL
    given: {a0: -91, a1: 0x179a9d84bb703cbd, a2: -91, x3: 0x8d8, memory: {0x8d8: b50ed52de653bc7a}}
    run: c.movr x3, ->a0; swapd.aqrlf [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x7abc53e62dd50eb6, a2: 0x7abc53e62dd50eb5, memory: {0x8d8: bd3c70bb849d9a17}}
  - name: SWAPD, SrcR
    given: {a0: 0x8d8, a1: -91, a2: -91, x3: 0x179a9d84bb703cbd, memory: {0x8d8: b50ed52de653bc7a}}
    run: c.movr x3, ->a1; swapd.aqrlf [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x7abc53e62dd50eb6, a2: 0x7abc53e62dd50eb5, memory: {0x8d8: bd3c70bb849d9a17}}
  - name: CASD, SrcL
    given: {a0: -91, a1: 0x94d175c5209c00c0, a2: 0xf00430bee8583131, a3: -91, x3: 0x8a8, memory: {0x8a8: c0009c20c575d194}}
    run: c.movr x3, ->a0; casd.aqrl [a0], a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0x94d175c5209c00c3, a3: 0x94d175c5209c00c0, memory: {0x8a8: 313158e8be3004f0}}
  - name: CASD, SrcR
    given: {a0: 0x8a8, a1: -91, a2: 0xf00430bee8583131, a3: -91, x3: 0x94d175c5209c00c0, memory: {0x8a8: c0009c20c575d194}}
    run: c.movr x3, ->a1; casd.aqrl [a0], a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0x94d175c5209c00c3, a3: 0x94d175c5209c00c0, memory: {0x8a8: 313158e8be3004f0}}
  - name: CASD, SrcD
    given: {a0: 0x8a8, a1: 0x94d175c5209c00c0, a2: -91, a3: -91, x3: 0xf00430bee8583131, memory: {0x8a8: c0009c20c575d194}}
    run: c.movr x3, ->a2; casd.aqrl [a0], a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0x94d175c5209c00c3, a3: 0x94d175c5209c00c0, memory: {0x8a8: 313158e8be3004f0}}
  - name: HL.CASD, SrcL
    given: {a0: -91, a1: 0x94d1e3d20d611751, a2: 0xfe11e88a07f01c3c, a3: -91, x3: 0x550, memory: {0x550: 5117610dd2e3d194}}
    run: c.movr x3, ->a0; hl.casd [a0], a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0x94d1e3d20d611752, a3: 0x94d1e3d20d611751, memory: {0x550: 3c1cf0078ae811fe}}
  - name: HL.CASD, SrcR
    given: {a0: 0x550, a1: -91, a2: 0xfe11e88a07f01c3c, a3: -91, x3: 0x94d1e3d20d611751, memory: {0x550: 5117610dd2e3d194}}
    run: c.movr x3, ->a1; hl.casd [a0], a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0x94d1e3d20d611752, a3: 0x94d1e3d20d611751, memory: {0x550: 3c1cf0078ae811fe}}
  - name: HL.CASD, SrcD
    given: {a0: 0x550, a1: 0x94d1e3d20d611751, a2: -91, a3: -91, x3: 0xfe11e88a07f01c3c, memory: {0x550: 5117610dd2e3d194}}
    run: c.movr x3, ->a2; hl.casd [a0], a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0x94d1e3d20d611752, a3: 0x94d1e3d20d611751, memory: {0x550: 3c1cf0078ae811fe}}
  - name: LW.ADD, SrcL
    given: {a0: -91, a1: 0x85ec277c62f71ba5, a2: -91, x3: 0x488, memory: {0x488: 677eacf8}}
    run: c.movr x3, ->a0; lw.add.f [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xfffffffff8ac7e64, a2: 0xfffffffff8ac7e67, memory: {0x488: 0c9aa35b}}
  - name: LW.ADD, SrcR
    given: {a0: 0x488, a1: -91, a2: -91, x3: 0x85ec277c62f71ba5, memory: {0x488: 677eacf8}}
    run: c.movr x3, ->a1; lw.add.f [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xfffffffff8ac7e64, a2: 0xfffffffff8ac7e67, memory: {0x488: 0c9aa35b}}
  - name: LW.AND, SrcL
    given: {a0: -91, a1: 0x2846534d3f13d4fc, a2: -91, x3: 0xa3c, memory: {0xa3c: a956c1d1}}
    run: c.movr x3, ->a0; lw.and.rlf [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xffffffffd1c156aa, a2: 0xffffffffd1c156a9, memory: {0xa3c: a8540111}}
  - name: LW.AND, SrcR
    given: {a0: 0xa3c, a1: -91, a2: -91, x3: 0x2846534d3f13d4fc, memory: {0xa3c: a956c1d1}}
    run: c.movr x3, ->a1; lw.and.rlf [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xffffffffd1c156aa, a2: 0xffffffffd1c156a9, memory: {0xa3c: a8540111}}
  - name: LW.OR, SrcL
    given: {a0: -91, a1: 0x7fc40fe61236121, a2: -91, x3: 0x790, memory: {0x790: da380e9e}}
    run: c.movr x3, ->a0; lw.or.rl [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xffffffff9e0e38d9, a2: 0xffffffff9e0e38da, memory: {0x790: fb792fff}}
  - name: LW.OR, SrcR
    given: {a0: 0x790, a1: -91, a2: -91, x3: 0x7fc40fe61236121, memory: {0x790: da380e9e}}
    run: c.movr x3, ->a1; lw.or.rl [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xffffffff9e0e38d9, a2: 0xffffffff9e0e38da, memory: {0x790: fb792fff}}
  - name: LW.XOR, SrcL
    given: {a0: -91, a1: 0x40d507a90e6559c6, a2: -91, x3: 0x6e8, memory: {0x6e8: c28b1f88}}
    run: c.movr x3, ->a0; lw.xor [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xffffffff881f8bc1, a2: 0xffffffff881f8bc2, memory: {0x6e8: 04d27a86}}
  - name: LW.XOR, SrcR
    given: {a0: 0x6e8, a1: -91, a2: -91, x3: 0x40d507a90e6559c6, memory: {0x6e8: c28b1f88}}
    run: c.movr x3, ->a1; lw.xor [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xffffffff881f8bc1, a2: 0xffffffff881f8bc2, memory: {0x6e8: 04d27a86}}
  - name: LW.SMAX, SrcL
    given: {a0: -91, a1: 0x4a360179, a2: -91, x3: 0x6c8, memory: {0x6c8: 793a6545}}
    run: c.movr x3, ->a0; lw.smax.aq [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x45653a7a, a2: 0x45653a79, memory: {0x6c9: 01364a}}
  - name: LW.SMAX, SrcR
    given: {a0: 0x6c8, a1: -91, a2: -91, x3: 0x4a360179, memory: {0x6c8: 793a6545}}
    run: c.movr x3, ->a1; lw.smax.aq [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x45653a7a, a2: 0x45653a79, memory: {0x6c9: 01364a}}
  - name: LW.SMIN, SrcL
    given: {a0: -91, a1: 0x43879ba7, a2: -91, x3: 0x6ec, memory: {0x6ec: c76aa64e}}
    run: c.movr x3, ->a0; lw.smin.aq [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x4ea66ac4, a2: 0x4ea66ac7, memory: {0x6ec: a79b8743}}
  - name: LW.SMIN, SrcR
    given: {a0: 0x6ec, a1: -91, a2: -91, x3: 0x43879ba7, memory: {0x6ec: c76aa64e}}
    run: c.movr x3, ->a1; lw.smin.aq [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x4ea66ac4, a2: 0x4ea66ac7, memory: {0x6ec: a79b8743}}
  - name: LW.UMAX, SrcL
    given: {a0: -91, a1: 0x765f9903, a2: -91, x3: 0x85c, memory: {0x85c: 0c704973}}
    run: c.movr x3, ->a0; lw.umax.rl [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x7349700f, a2: 0x7349700c, memory: {0x85c: 03995f76}}
  - name: LW.UMAX, SrcR
    given: {a0: 0x85c, a1: -91, a2: -91, x3: 0x765f9903, memory: {0x85c: 0c704973}}
    run: c.movr x3, ->a1; lw.umax.rl [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x7349700f, a2: 0x7349700c, memory: {0x85c: 03995f76}}
  - name: LW.UMIN, SrcL
    given: {a0: -91, a1: 0x402496ee, a2: -91, x3: 0xa30, memory: {0xa30: 187ae54d}}
    run: c.movr x3, ->a0; lw.umin.rlf [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x4de57a1b, a2: 0x4de57a18, memory: {0xa30: ee962440}}
  - name: LW.UMIN, SrcR
    given: {a0: 0xa30, a1: -91, a2: -91, x3: 0x402496ee, memory: {0xa30: 187ae54d}}
    run: c.movr x3, ->a1; lw.umin.rlf [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x4de57a1b, a2: 0x4de57a18, memory: {0xa30: ee962440}}
  - name: SW.ADD, SrcL
    given: {a0: -91, a1: 0xdbe15a9c235e56e0, x3: 0x7c4, memory: {0x7c4: 8d5beb11}}
    run: c.movr x3, ->a0; sw.add.rl [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x7c4: 6db24935}}
  - name: SW.ADD, SrcR
    given: {a0: 0x7c4, a1: -91, x3: 0xdbe15a9c235e56e0, memory: {0x7c4: 8d5beb11}}
    run: c.movr x3, ->a1; sw.add.rl [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x7c4: 6db24935}}
  - name: SW.AND, SrcL
    given: {a0: -91, a1: 0x254947123a55dcb5, x3: 0x8e4, memory: {0x8e4: a5afd4ff}}
    run: c.movr x3, ->a0; sw.and.rl [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x8e5: 8c543a}}
  - name: SW.AND, SrcR
    given: {a0: 0x8e4, a1: -91, x3: 0x254947123a55dcb5, memory: {0x8e4: a5afd4ff}}
    run: c.movr x3, ->a1; sw.and.rl [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x8e5: 8c543a}}
  - name: SW.OR, SrcL
    given: {a0: -91, a1: 0x61d7dd15b5b52f5a, x3: 0x93c, memory: {0x93c: 3d75d4b2}}
    run: c.movr x3, ->a0; sw.or.f [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x93c: 7f7ff5b7}}
  - name: SW.OR, SrcR
    given: {a0: 0x93c, a1: -91, x3: 0x61d7dd15b5b52f5a, memory: {0x93c: 3d75d4b2}}
    run: c.movr x3, ->a1; sw.or.f [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x93c: 7f7ff5b7}}
  - name: SW.XOR, SrcL
    given: {a0: -91, a1: 0xd388b8de6ec5359a, x3: 0x768, memory: {0x768: aa1e0b9e}}
    run: c.movr x3, ->a0; sw.xor [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x768: 302bcef0}}
  - name: SW.XOR, SrcR
    given: {a0: 0x768, a1: -91, x3: 0xd388b8de6ec5359a, memory: {0x768: aa1e0b9e}}
    run: c.movr x3, ->a1; sw.xor [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x768: 302bcef0}}
  - name: SW.SMAX, SrcL
    given: {a0: -91, a1: 0x6cd88a40, x3: 0x454, memory: {0x454: 4e8eaa40}}
    run: c.movr x3, ->a0; sw.smax.rl [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x454: 408ad86c}}
  - name: SW.SMAX, SrcR
    given: {a0: 0x454, a1: -91, x3: 0x6cd88a40, memory: {0x454: 4e8eaa40}}
    run: c.movr x3, ->a1; sw.smax.rl [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x454: 408ad86c}}
  - name: SW.SMIN, SrcL
    given: {a0: -91, a1: 0x6bb7c8b6, x3: 0x808, memory: {0x808: e954ea7c}}
    run: c.movr x3, ->a0; sw.smin.rlf [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x808: b6c8b76b}}
  - name: SW.SMIN, SrcR
    given: {a0: 0x808, a1: -91, x3: 0x6bb7c8b6, memory: {0x808: e954ea7c}}
    run: c.movr x3, ->a1; sw.smin.rlf [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x808: b6c8b76b}}
  - name: SW.UMAX, SrcL
    given: {a0: -91, a1: 0x74a299d0, x3: 0xa00, memory: {0xa00: f9154a70}}
    run: c.movr x3, ->a0; sw.umax.rlf [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xa00: d099a274}}
  - name: SW.UMAX, SrcR
    given: {a0: 0xa00, a1: -91, x3: 0x74a299d0, memory: {0xa00: f9154a70}}
    run: c.movr x3, ->a1; sw.umax.rlf [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xa00: d099a274}}
  - name: SW.UMIN, SrcL
    given: {a0: -91, a1: 0x63001cc4, x3: 0x9e0, memory: {0x9e0: 133e4465}}
    run: c.movr x3, ->a0; sw.umin [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x9e0: c41c0063}}
  - name: SW.UMIN, SrcR
    given: {a0: 0x9e0, a1: -91, x3: 0x63001cc4, memory: {0x9e0: 133e4465}}
    run: c.movr x3, ->a1; sw.umin [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x9e0: c41c0063}}
  - name: LD.ADD, SrcL
    given: {a0: -91, a1: 0xb2105396864519c0, a2: -91, x3: 0x918, memory: {0x918: fcd558bfd9d02727}}
    run: c.movr x3, ->a0; ld.add.rl [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x2727d0d9bf58d5ff, a2: 0x2727d0d9bf58d5fc, memory: {0x918: bcef9d45702438d9}}
  - name: LD.ADD, SrcR
    given: {a0: 0x918, a1: -91, a2: -91, x3: 0xb2105396864519c0, memory: {0x918: fcd558bfd9d02727}}
    run: c.movr x3, ->a1; ld.add.rl [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x2727d0d9bf58d5ff, a2: 0x2727d0d9bf58d5fc, memory: {0x918: bcef9d45702438d9}}
  - name: LD.AND, SrcL
    given: {a0: -91, a1: 0x306d0ef573919e89, a2: -91, x3: 0x580, memory: {0x580: 536d6cfb4707a79f}}
    run: c.movr x3, ->a0; ld.and.f [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x9fa70747fb6c6d50, a2: 0x9fa70747fb6c6d53, memory: {0x580: 010c007345062510}}
  - name: LD.AND, SrcR
    given: {a0: 0x580, a1: -91, a2: -91, x3: 0x306d0ef573919e89, memory: {0x580: 536d6cfb4707a79f}}
    run: c.movr x3, ->a1; ld.and.f [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x9fa70747fb6c6d50, a2: 0x9fa70747fb6c6d53, memory: {0x580: 010c007345062510}}
  - name: LD.OR, SrcL
    given: {a0: -91, a1: 0x719033e476590e59, a2: -91, x3: 0x678, memory: {0x678: c428ca045edb6366}}
    run: c.movr x3, ->a0; ld.or.aqf [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x6663db5e04ca28c7, a2: 0x6663db5e04ca28c4, memory: {0x678: dd2edb76fefbf377}}
  - name: LD.OR, SrcR
    given: {a0: 0x678, a1: -91, a2: -91, x3: 0x719033e476590e59, memory: {0x678: c428ca045edb6366}}
    run: c.movr x3, ->a1; ld.or.aqf [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x6663db5e04ca28c7, a2: 0x6663db5e04ca28c4, memory: {0x678: dd2edb76fefbf377}}
  - name: LD.XOR, SrcL
    given: {a0: -91, a1: 0xb4d642cab61fe6f1, a2: -91, x3: 0x5a0, memory: {0x5a0: d129940c78ab785e}}
    run: c.movr x3, ->a0; ld.xor [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x5e78ab780c9429d2, a2: 0x5e78ab780c9429d1, memory: {0x5a0: 20cf8bbab2e9aeea}}
  - name: LD.XOR, SrcR
    given: {a0: 0x5a0, a1: -91, a2: -91, x3: 0xb4d642cab61fe6f1, memory: {0x5a0: d129940c78ab785e}}
    run: c.movr x3, ->a1; ld.xor [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x5e78ab780c9429d2, a2: 0x5e78ab780c9429d1, memory: {0x5a0: 20cf8bbab2e9aeea}}
  - name: LD.SMAX, SrcL
    given: {a0: -91, a1: 0x5d4dee4a84fe0f8d, a2: -91, x3: 0x9d8, memory: {0x9d8: cc7f08c600697655}}
    run: c.movr x3, ->a0; ld.smax [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x55766900c6087fcf, a2: 0x55766900c6087fcc, memory: {0x9d8: 8d0ffe844aee4d5d}}
  - name: LD.SMAX, SrcR
    given: {a0: 0x9d8, a1: -91, a2: -91, x3: 0x5d4dee4a84fe0f8d, memory: {0x9d8: cc7f08c600697655}}
    run: c.movr x3, ->a1; ld.smax [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x55766900c6087fcf, a2: 0x55766900c6087fcc, memory: {0x9d8: 8d0ffe844aee4d5d}}
  - name: LD.SMIN, SrcL
    given: {a0: -91, a1: 0x5fbf7c4f84052a60, a2: -91, x3: 0xa50, memory: {0xa50: ef77550c43d3316d}}
    run: c.movr x3, ->a0; ld.smin.aqf [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x6d31d3430c5577ec, a2: 0x6d31d3430c5577ef, memory: {0xa50: 602a05844f7cbf5f}}
  - name: LD.SMIN, SrcR
    given: {a0: 0xa50, a1: -91, a2: -91, x3: 0x5fbf7c4f84052a60, memory: {0xa50: ef77550c43d3316d}}
    run: c.movr x3, ->a1; ld.smin.aqf [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x6d31d3430c5577ec, a2: 0x6d31d3430c5577ef, memory: {0xa50: 602a05844f7cbf5f}}
  - name: LD.UMAX, SrcL
    given: {a0: -91, a1: 0x77ee2669e18d4771, a2: -91, x3: 0x448, memory: {0x448: f77dc26f8dd86f6e}}
    run: c.movr x3, ->a0; ld.umax.aq [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x6e6fd88d6fc27df4, a2: 0x6e6fd88d6fc27df7, memory: {0x448: 71478de16926ee77}}
  - name: LD.UMAX, SrcR
    given: {a0: 0x448, a1: -91, a2: -91, x3: 0x77ee2669e18d4771, memory: {0x448: f77dc26f8dd86f6e}}
    run: c.movr x3, ->a1; ld.umax.aq [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x6e6fd88d6fc27df4, a2: 0x6e6fd88d6fc27df7, memory: {0x448: 71478de16926ee77}}
  - name: LD.UMIN, SrcL
    given: {a0: -91, a1: 0x596f8000cd3c7eaa, a2: -91, x3: 0x708, memory: {0x708: 1422c4c0223a8167}}
    run: c.movr x3, ->a0; ld.umin [a0], a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x67813a22c0c42217, a2: 0x67813a22c0c42214, memory: {0x708: aa7e3ccd00806f59}}
  - name: LD.UMIN, SrcR
    given: {a0: 0x708, a1: -91, a2: -91, x3: 0x596f8000cd3c7eaa, memory: {0x708: 1422c4c0223a8167}}
    run: c.movr x3, ->a1; ld.umin [a0], a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x67813a22c0c42217, a2: 0x67813a22c0c42214, memory: {0x708: aa7e3ccd00806f59}}
  - name: SD.ADD, SrcL
    given: {a0: -91, a1: 0xc9449ed6b430c078, x3: 0xa08, memory: {0xa08: 491fd7c25cacdd52}}
    run: c.movr x3, ->a0; sd.add [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xa08: c1df0777334b221c}}
  - name: SD.ADD, SrcR
    given: {a0: 0xa08, a1: -91, x3: 0xc9449ed6b430c078, memory: {0xa08: 491fd7c25cacdd52}}
    run: c.movr x3, ->a1; sd.add [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xa08: c1df0777334b221c}}
  - name: SD.AND, SrcL
    given: {a0: -91, a1: 0xd2ac9fa29ba0820b, x3: 0x870, memory: {0x870: 8eb8ca70a721ee0e}}
    run: c.movr x3, ->a0; sd.and.rlf [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x870: 0a808010a201ac02}}
  - name: SD.AND, SrcR
    given: {a0: 0x870, a1: -91, x3: 0xd2ac9fa29ba0820b, memory: {0x870: 8eb8ca70a721ee0e}}
    run: c.movr x3, ->a1; sd.and.rlf [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x870: 0a808010a201ac02}}
  - name: SD.OR, SrcL
    given: {a0: -91, a1: 0x27c0d834f9c3e9a5, x3: 0x7a8, memory: {0x7a8: 0617e2686bae68e8}}
    run: c.movr x3, ->a0; sd.or [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x7a8: a7ffe3f97ffee8ef}}
  - name: SD.OR, SrcR
    given: {a0: 0x7a8, a1: -91, x3: 0x27c0d834f9c3e9a5, memory: {0x7a8: 0617e2686bae68e8}}
    run: c.movr x3, ->a1; sd.or [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x7a8: a7ffe3f97ffee8ef}}
  - name: SD.XOR, SrcL
    given: {a0: -91, a1: 0x7d83f43cdb65fd1f, x3: 0x638, memory: {0x638: 9413fe0a59f21180}}
    run: c.movr x3, ->a0; sd.xor.rl [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x638: 8bee9bd1650692fd}}
  - name: SD.XOR, SrcR
    given: {a0: 0x638, a1: -91, x3: 0x7d83f43cdb65fd1f, memory: {0x638: 9413fe0a59f21180}}
    run: c.movr x3, ->a1; sd.xor.rl [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x638: 8bee9bd1650692fd}}
  - name: SD.SMAX, SrcL
    given: {a0: -91, a1: 0x60704bc0596f340a, x3: 0x838, memory: {0x838: e8a3a3365f72c147}}
    run: c.movr x3, ->a0; sd.smax.rlf [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x838: 0a346f59c04b7060}}
  - name: SD.SMAX, SrcR
    given: {a0: 0x838, a1: -91, x3: 0x60704bc0596f340a, memory: {0x838: e8a3a3365f72c147}}
    run: c.movr x3, ->a1; sd.smax.rlf [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x838: 0a346f59c04b7060}}
  - name: SD.SMIN, SrcL
    given: {a0: -91, a1: 0x5489dcde1492be1f, x3: 0x768, memory: {0x768: cc429746e8e91656}}
    run: c.movr x3, ->a0; sd.smin.rlf [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x768: 1fbe9214dedc8954}}
  - name: SD.SMIN, SrcR
    given: {a0: 0x768, a1: -91, x3: 0x5489dcde1492be1f, memory: {0x768: cc429746e8e91656}}
    run: c.movr x3, ->a1; sd.smin.rlf [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x768: 1fbe9214dedc8954}}
  - name: SD.UMAX, SrcL
    given: {a0: -91, a1: 0x68292c46f77b3830, x3: 0x8a0, memory: {0x8a0: 9fabb0f126a76849}}
    run: c.movr x3, ->a0; sd.umax.f [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x8a0: 30387bf7462c2968}}
  - name: SD.UMAX, SrcR
    given: {a0: 0x8a0, a1: -91, x3: 0x68292c46f77b3830, memory: {0x8a0: 9fabb0f126a76849}}
    run: c.movr x3, ->a1; sd.umax.f [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x8a0: 30387bf7462c2968}}
  - name: SD.UMIN, SrcL
    given: {a0: -91, a1: 0x48bcb38a7e335ce2, x3: 0xab0, memory: {0xab0: da2dd99de720c773}}
    run: c.movr x3, ->a0; sd.umin.rlf [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xab0: e25c337e8ab3bc48}}
  - name: SD.UMIN, SrcR
    given: {a0: 0xab0, a1: -91, x3: 0x48bcb38a7e335ce2, memory: {0xab0: da2dd99de720c773}}
    run: c.movr x3, ->a1; sd.umin.rlf [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xab0: e25c337e8ab3bc48}}
  - name: DMA, SrcL
    given: {a0: -91, a1: 0xafb, x3: 0x577, memory: {0x575: b22c89df729727a0 0b52c825daa1c8a0 52ae3c79f547a8c9 c5737afadfd05356 0885841f3532946e 9c3e21ef10fbc837 12b7d10e86205b5d 7beab226a284bcf4 86580f04}}
    run: c.movr x3, ->a0; dma [a0], a1; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xafb: 89df729727a00b52 c825daa1c8a052ae 3c79f547a8c9c573 7afadfd053560885 841f3532946e9c3e 21ef10fbc83712b7 d10e86205b5d7bea b226a284bcf48658}}
  - name: DMA, SrcR
    given: {a0: 0x577, a1: -91, x3: 0xafb, memory: {0x575: b22c89df729727a0 0b52c825daa1c8a0 52ae3c79f547a8c9 c5737afadfd05356 0885841f3532946e 9c3e21ef10fbc837 12b7d10e86205b5d 7beab226a284bcf4 86580f04}}
    run: c.movr x3, ->a1; dma [a0], a1; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xafb: 89df729727a00b52 c825daa1c8a052ae 3c79f547a8c9c573 7afadfd053560885 841f3532946e9c3e 21ef10fbc83712b7 d10e86205b5d7bea b226a284bcf48658}}
  - name: BXS, SrcL
    given: {a0: -91, a1: -91, x3: 0x8d0f49665292ddbd}
    run: c.movr x3, ->a0; bxs a0, 24, 1, ->a1; xori a1, 3, ->a0
    expect: {a0: 3, a1: 0}
  - name: BXU, SrcL
    given: {a0: -91, a1: -91, x3: 0x881f4ef2dc486e9d}
    run: c.movr x3, ->a0; bxu a0, 22, 48, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x76207d3bcb72, a1: 0x76207d3bcb71}
  - name: BIC, SrcL
    given: {a0: -91, a1: -91, x3: 0x3fc69156303a21de}
    run: c.movr x3, ->a0; bic a0, 5, 28, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x3fc691560000001d, a1: 0x3fc691560000001e}
  - name: BIS, SrcL
    given: {a0: -91, a1: -91, x3: 0xf8ec71a00666d49b}
    run: c.movr x3, ->a0; bis a0, 10, 53, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xfffffffffffffc98, a1: 0xfffffffffffffc9b}
  - name: CTZ, SrcL
    given: {a0: -91, a1: -91, x3: 0x80000}
    run: c.movr x3, ->a0; ctz a0, 7, 27, ->a1; xori a1, 3, ->a0
    expect: {a0: 15, a1: 12}
  - name: CLZ, SrcL
    given: {a0: -91, a1: -91, x3: 0x200000000}
    run: c.movr x3, ->a0; clz a0, 15, 1, ->a1; xori a1, 3, ->a0
    expect: {a0: 2, a1: 1}
  - name: BCNT, SrcL
    given: {a0: -91, a1: -91, x3: 0xdfaf883364751b5e}
    run: c.movr x3, ->a0; bcnt a0, 1, 55, ->a1; xori a1, 3, ->a0
    expect: {a0: 30, a1: 29}
  - name: REV, SrcL
    given: {a0: -91, a1: -91, x3: 0xbc86ab28ef101cec}
    run: c.movr x3, ->a0; rev a0, 42, 56, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xaa212f3b07c438, a1: 0xaa212f3b07c43b}
  - name: HL.BFI, SrcL
    given: {a0: -91, a1: 0x6c762c35e39318ba, a2: -91, x3: 0xdfa8de39249f45fc}
    run: c.movr x3, ->a0; hl.bfi a0, a1, 50, 40, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x62e8dfd8b0d78e4f, a2: 0x62e8dfd8b0d78e4c}
  - name: HL.BFI, SrcR
    given: {a0: 0xdfa8de39249f45fc, a1: -91, a2: -91, x3: 0x6c762c35e39318ba}
    run: c.movr x3, ->a1; hl.bfi a0, a1, 50, 40, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x62e8dfd8b0d78e4f, a2: 0x62e8dfd8b0d78e4c}
  - name: CMP.EQ, SrcL
    given: {a0: 0x95f9274de9a8c8ea, a1: 0x95f9274de9a8c8ea, a2: -91, x3: 0x95f9274de9a8c8e9}
    run: c.movr x3, ->a0; cmp.eq a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 3, a2: 0}
  - name: CMP.EQ, SrcR
    given: {a0: 0x95f9274de9a8c8e9, a1: 0x95f9274de9a8c8e9, a2: -91, x3: 0x95f9274de9a8c8ea}
    run: c.movr x3, ->a1; cmp.eq a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 3, a2: 0}
  - name: CMP.EQI, SrcL
    given: {a0: -91, a1: -91, x3: 0xfffffffffffff945}
    run: c.movr x3, ->a0; cmp.eqi a0, -0x6bb, ->a1; xori a1, 3, ->a0
    expect: {a0: 2, a1: 1}
  - name: HL.CMP.EQI, SrcL
    given: {a0: -91, a1: -91, x3: 0xfffffffffff0aeeb}
    run: c.movr x3, ->a0; hl.cmp.eqi a0, -0xf5115, ->a1; xori a1, 3, ->a0
    expect: {a0: 2, a1: 1}
  - name: SETC.EQ, SrcL
    given: {a0: 0x461b7b9488398b5c, a1: 0x461b7b9488398b5c, x3: 0x461b7b9488398b5b}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.eq a0, a1; xori zero, 3, ->a0; BSTOP
    expect: {a0: 3}
  - name: SETC.EQ, SrcR
    given: {a0: 0x461b7b9488398b5b, a1: 0x461b7b9488398b5b, x3: 0x461b7b9488398b5c}
    run: BSTART COND, 64; c.movr x3, ->a1; setc.eq a0, a1; xori zero, 3, ->a1; BSTOP
    expect: {a1: 3}
  - name: SETC.EQI, SrcL
    given: {a0: -91, x3: 0x39e00}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.eqi a0, 0x39e<<8; xori zero, 3, ->a0; BSTOP
  - name: HL.SETC.EQI, SrcL
    given: {a0: -91, x3: 0xfffffffff3ac6c40}
    run: BSTART COND, 64; c.movr x3, ->a0; hl.setc.eqi a0, -0x629c9e<<5; xori zero, 3, ->a0; BSTOP
  - name: CMP.NE, SrcL
    given: {a0: 0x336cf8a86f9102e3, a1: 0x336cf8a86f9102e3, a2: -91, x3: 0x336cf8a86f9102e2}
    run: c.movr x3, ->a0; cmp.ne a0, a1.alias3, ->a2; xori a2, 3, ->a0
    expect: {a0: 2, a2: 1}
  - name: CMP.NE, SrcR
    given: {a0: 0x336cf8a86f9102e2, a1: 0x336cf8a86f9102e2, a2: -91, x3: 0x336cf8a86f9102e3}
    run: c.movr x3, ->a1; cmp.ne a0, a1.alias3, ->a2; xori a2, 3, ->a1
    expect: {a1: 2, a2: 1}
  - name: CMP.NEI, SrcL
    given: {a0: -91, a1: -91, x3: 0xfffffffffffff89e}
    run: c.movr x3, ->a0; cmp.nei a0, -0x762, ->a1; xori a1, 3, ->a0
    expect: {a0: 3, a1: 0}
  - name: HL.CMP.NEI, SrcL
    given: {a0: -91, a1: -91, x3: 0xfffffffffffab9ef}
    run: c.movr x3, ->a0; hl.cmp.nei a0, -0x54611, ->a1; xori a1, 3, ->a0
    expect: {a0: 3, a1: 0}
  - name: SETC.NE, SrcL
    given: {a0: 0xa8876a4fc90b3491, a1: 0xa8876a4fc90b3491, x3: 0xa8876a4fc90b3490}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.ne a0, a1; xori zero, 3, ->a0; BSTOP
  - name: SETC.NE, SrcR
    given: {a0: 0xa8876a4fc90b3490, a1: 0xa8876a4fc90b3490, x3: 0xa8876a4fc90b3491}
    run: BSTART COND, 64; c.movr x3, ->a1; setc.ne a0, a1; xori zero, 3, ->a1; BSTOP
    expect: {tpc: 0x17e, a1: 3}
  - name: SETC.NEI, SrcL
    given: {a0: -91, x3: 0xffffffffffff3f80}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.nei a0, -0x604<<5; xori zero, 3, ->a0; BSTOP
    expect: {a0: 3}
  - name: HL.SETC.NEI, SrcL
    given: {a0: -91, x3: 0x2a15b60000000}
    run: BSTART COND, 64; c.movr x3, ->a0; hl.setc.nei a0, 0x150adb<<29; xori zero, 3, ->a0; BSTOP
    expect: {a0: 3}
  - name: CMP.AND, SrcL
    given: {a0: -91, a1: 0xc7dc71375783ed6d, a2: -91, x3: 0xffffffffa87c1292}
    run: c.movr x3, ->a0; cmp.and a0, a1.sw, ->a2; xori a2, 3, ->a0
    expect: {a0: 3, a2: 0}
  - name: CMP.AND, SrcR
    given: {a0: 0xffffffffa87c1292, a1: -91, a2: -91, x3: 0xc7dc71375783ed6d}
    run: c.movr x3, ->a1; cmp.and a0, a1.sw, ->a2; xori a2, 3, ->a1
    expect: {a1: 3, a2: 0}
  - name: CMP.ANDI, SrcL
    given: {a0: -91, a1: -91, x3: 0xfffffffffffff9ba}
    run: c.movr x3, ->a0; cmp.andi a0, 0x645, ->a1; xori a1, 3, ->a0
    expect: {a0: 3, a1: 0}
  - name: HL.CMP.ANDI, SrcL
    given: {a0: -91, a1: -91, x3: 0xfffffffffff22d7b}
    run: c.movr x3, ->a0; hl.cmp.andi a0, 0xdd284, ->a1; xori a1, 3, ->a0
    expect: {a0: 3, a1: 0}
  - name: SETC.AND, SrcL
    given: {a1: 0xd5fbc849c8a204d8, x3: 1}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.and a0, a1.not; xori zero, 3, ->a0; BSTOP
  - name: SETC.AND, SrcR
    given: {a0: 1, a1: -91, x3: 0xd5fbc849c8a204d8}
    run: BSTART COND, 64; c.movr x3, ->a1; setc.and a0, a1.not; xori zero, 3, ->a1; BSTOP
    expect: {tpc: 0x17e, a1: 3}
  - name: SETC.ANDI, SrcL
    given: {x3: 0x4000000}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.andi a0, 0x5b3<<26; xori zero, 3, ->a0; BSTOP
  - name: HL.SETC.ANDI, SrcL
    given: {x3: 0xfffffffffe4c27b8}
    run: BSTART COND, 64; c.movr x3, ->a0; hl.setc.andi a0, -0x6cf612<<2; xori zero, 3, ->a0; BSTOP
  - name: CMP.OR, SrcL
    given: {a0: -91, a1: 0xb12e80ff00000000, a2: -91}
    run: c.movr x3, ->a0; cmp.or a0, a1.uw, ->a2; xori a2, 3, ->a0
    expect: {a0: 3, a2: 0}
  - name: CMP.OR, SrcR
    given: {a1: -91, a2: -91, x3: 0xb12e80ff00000000}
    run: c.movr x3, ->a1; cmp.or a0, a1.uw, ->a2; xori a2, 3, ->a1
    expect: {a1: 3, a2: 0}
  - name: CMP.ORI, SrcL
    given: {a1: -91}
    run: c.movr x3, ->a0; cmp.ori a0, 0x26c, ->a1; xori a1, 3, ->a0
    expect: {a0: 2, a1: 1}
  - name: HL.CMP.ORI, SrcL
    given: {a1: -91}
    run: c.movr x3, ->a0; hl.cmp.ori a0, -0x2b0c3a, ->a1; xori a1, 3, ->a0
    expect: {a0: 2, a1: 1}
  - name: SETC.OR, SrcL
    given: {a1: -1}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.or a0, a1.uw; xori zero, 3, ->a0; BSTOP
  - name: SETC.OR, SrcR
    given: {x3: -1}
    run: BSTART COND, 64; c.movr x3, ->a1; setc.or a0, a1.uw; xori zero, 3, ->a1; BSTOP
    expect: {tpc: 0x17e, a1: 3}
  - name: SETC.ORI, SrcL
    run: BSTART COND, 64; c.movr x3, ->a0; setc.ori a0, -0x6ae<<14; xori zero, 3, ->a0; BSTOP
  - name: HL.SETC.ORI, SrcL
    run: BSTART COND, 64; c.movr x3, ->a0; hl.setc.ori a0, 0x56464d<<16; xori zero, 3, ->a0; BSTOP
  - name: CMP.LT, SrcL
    given: {a0: 0x3a7578d8d848bb5c, a1: 0x3a7578d8d848bb5c, a2: -91, x3: 0x3a7578d8d848bb5b}
    run: c.movr x3, ->a0; cmp.lt a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 2, a2: 1}
  - name: CMP.LT, SrcR
    given: {a0: 0x3a7578d8d848bb5b, a1: -91, a2: -91, x3: 0x3a7578d8d848bb5c}
    run: c.movr x3, ->a1; cmp.lt a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 2, a2: 1}
  - name: CMP.LTI, SrcL
    given: {a0: -91, a1: -91, x3: 0x752}
    run: c.movr x3, ->a0; cmp.lti a0, 0x752, ->a1; xori a1, 3, ->a0
    expect: {a0: 3, a1: 0}
  - name: HL.CMP.LTI, SrcL
    given: {a0: -91, a1: -91, x3: 0xffffffffffe71853}
    run: c.movr x3, ->a0; hl.cmp.lti a0, -0x18e7ac, ->a1; xori a1, 3, ->a0
    expect: {a0: 2, a1: 1}
  - name: SETC.LT, SrcL
    given: {a0: -91, a1: 0x8b98070e040f1f8a, x3: 0x8b98070e040f1f89}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.lt a0, a1.alias3; xori zero, 3, ->a0; BSTOP
  - name: SETC.LT, SrcR
    given: {a0: 0x8b98070e040f1f89, a1: 0x8b98070e040f1f89, x3: 0x8b98070e040f1f8a}
    run: BSTART COND, 64; c.movr x3, ->a1; setc.lt a0, a1.alias3; xori zero, 3, ->a1; BSTOP
    expect: {tpc: 0x17e, a1: 3}
  - name: SETC.LTI, SrcL
    given: {a0: -91, x3: 0xffffffff3effffff}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.lti a0, -0x304<<22; xori zero, 3, ->a0; BSTOP
  - name: HL.SETC.LTI, SrcL
    given: {a0: -91, x3: 0xe40a8a0000000}
    run: BSTART COND, 64; c.movr x3, ->a0; hl.setc.lti a0, 0x720545<<29; xori zero, 3, ->a0; BSTOP
    expect: {a0: 3}
  - name: CMP.GE, SrcL
    given: {a0: -91, a1: 0xcc8babd91bbe481c, a2: -91, x3: 0x1bbe481c}
    run: c.movr x3, ->a0; cmp.ge a0, a1.uw, ->a2; xori a2, 3, ->a0
    expect: {a0: 2, a2: 1}
  - name: CMP.GE, SrcR
    given: {a0: 0x1bbe481c, a1: -91, a2: -91, x3: 0xcc8babd91bbe481c}
    run: c.movr x3, ->a1; cmp.ge a0, a1.uw, ->a2; xori a2, 3, ->a1
    expect: {a1: 2, a2: 1}
  - name: CMP.GEI, SrcL
    given: {a0: -91, a1: -91, x3: 0xfffffffffffffb5b}
    run: c.movr x3, ->a0; cmp.gei a0, -0x4a4, ->a1; xori a1, 3, ->a0
    expect: {a0: 3, a1: 0}
  - name: HL.CMP.GEI, SrcL
    given: {a0: -91, a1: -91, x3: 0x5ce736}
    run: c.movr x3, ->a0; hl.cmp.gei a0, 0x5ce736, ->a1; xori a1, 3, ->a0
    expect: {a0: 2, a1: 1}
  - name: SETC.GE, SrcL
    given: {a0: 0x6b7331bb, a1: 0x52dbc9b26b7331bb, x3: 0x6b7331ba}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.ge a0, a1.sw; xori zero, 3, ->a0; BSTOP
    expect: {a0: 3}
  - name: SETC.GE, SrcR
    given: {a0: 0x6b7331ba, a1: -91, x3: 0x52dbc9b26b7331bb}
    run: BSTART COND, 64; c.movr x3, ->a1; setc.ge a0, a1.sw; xori zero, 3, ->a1; BSTOP
    expect: {a1: 3}
  - name: SETC.GEI, SrcL
    given: {a0: -91, x3: 0xc0000000}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.gei a0, 192<<24; xori zero, 3, ->a0; BSTOP
  - name: HL.SETC.GEI, SrcL
    given: {a0: -91, x3: 0x117fa38000}
    run: BSTART COND, 64; c.movr x3, ->a0; hl.setc.gei a0, 0x22ff47<<15; xori zero, 3, ->a0; BSTOP
  - name: CMP.LTU, SrcL
    given: {a0: -91, a1: 0x661d1a14adba66be, a2: -91, x3: 0xadba66bd}
    run: c.movr x3, ->a0; cmp.ltu a0, a1.uw, ->a2; xori a2, 3, ->a0
    expect: {a0: 2, a2: 1}
  - name: CMP.LTU, SrcR
    given: {a0: 0xadba66bd, a2: -91, x3: 0x661d1a14adba66be}
    run: c.movr x3, ->a1; cmp.ltu a0, a1.uw, ->a2; xori a2, 3, ->a1
    expect: {a1: 2, a2: 1}
  - name: CMP.LTUI, SrcL
    given: {a0: -91, a1: -91, x3: 0x107}
    run: c.movr x3, ->a0; cmp.ltui a0, 0x108, ->a1; xori a1, 3, ->a0
    expect: {a0: 2, a1: 1}
  - name: HL.CMP.LTUI, SrcL
    given: {a0: -91, a1: -91, x3: 0xffe91e}
    run: c.movr x3, ->a0; hl.cmp.ltui a0, 0xffe91f, ->a1; xori a1, 3, ->a0
    expect: {a0: 2, a1: 1}
  - name: SETC.LTU, SrcL
    given: {a0: -91, a1: 0x2784f8068899a55a, x3: 0x2784f8068899a559}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.ltu a0, a1; xori zero, 3, ->a0; BSTOP
  - name: SETC.LTU, SrcR
    given: {a0: 0x2784f8068899a559, x3: 0x2784f8068899a55a}
    run: BSTART COND, 64; c.movr x3, ->a1; setc.ltu a0, a1; xori zero, 3, ->a1; BSTOP
    expect: {tpc: 0x17e, a1: 3}
  - name: SETC.LTUI, SrcL
    given: {x3: 0x9280}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.ltui a0, 0x125<<7; xori zero, 3, ->a0; BSTOP
    expect: {a0: 3}
  - name: HL.SETC.LTUI, SrcL
    given: {x3: 0x881d6e00000}
    run: BSTART COND, 64; c.movr x3, ->a0; hl.setc.ltui a0, 0x440eb7<<21; xori zero, 3, ->a0; BSTOP
    expect: {a0: 3}
  - name: CMP.GEU, SrcL
    given: {a0: -91, a1: 0x43d779c342f7061e, a2: -91, x3: 0x43d779c342f7061d}
    run: c.movr x3, ->a0; cmp.geu a0, a1.alias3, ->a2; xori a2, 3, ->a0
    expect: {a0: 3, a2: 0}
  - name: CMP.GEU, SrcR
    given: {a0: 0x43d779c342f7061d, a2: -91, x3: 0x43d779c342f7061e}
    run: c.movr x3, ->a1; cmp.geu a0, a1.alias3, ->a2; xori a2, 3, ->a1
    expect: {a1: 3, a2: 0}
  - name: CMP.GEUI, SrcL
    given: {a0: -91, a1: -91, x3: 0xeae}
    run: c.movr x3, ->a0; cmp.geui a0, 0xeaf, ->a1; xori a1, 3, ->a0
    expect: {a0: 3, a1: 0}
  - name: HL.CMP.GEUI, SrcL
    given: {a0: -91, a1: -91, x3: 0x73ce1}
    run: c.movr x3, ->a0; hl.cmp.geui a0, 0x73ce2, ->a1; xori a1, 3, ->a0
    expect: {a0: 3, a1: 0}
  - name: SETC.GEU, SrcL
    given: {a0: -91, a1: 0xa4b3f0b263a17923, x3: 0x63a17922}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.geu a0, a1.sw; xori zero, 3, ->a0; BSTOP
    expect: {a0: 3}
  - name: SETC.GEU, SrcR
    given: {a0: 0x63a17922, x3: 0xa4b3f0b263a17923}
    run: BSTART COND, 64; c.movr x3, ->a1; setc.geu a0, a1.sw; xori zero, 3, ->a1; BSTOP
    expect: {a1: 3}
  - name: SETC.GEUI, SrcL
    given: {x3: 0x12a4000000}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.geui a0, 0x4a9<<26; xori zero, 3, ->a0; BSTOP
  - name: HL.SETC.GEUI, SrcL
    given: {x3: 0x6ec5f200}
    run: BSTART COND, 64; c.movr x3, ->a0; hl.setc.geui a0, 0x6ec5f2<<8; xori zero, 3, ->a0; BSTOP
  - name: C.SETC.EQ, SrcL
    given: {a0: 0x69485861a09ea1f5, a1: 0x69485861a09ea1f5, x3: 0x69485861a09ea1f4}
    run: BSTART COND, 64; c.movr x3, ->a0; c.setc.eq a0, a1; xori zero, 3, ->a0; BSTOP
    expect: {a0: 3}
  - name: C.SETC.EQ, SrcR
    given: {a0: 0x69485861a09ea1f4, a1: 0x69485861a09ea1f4, x3: 0x69485861a09ea1f5}
    run: BSTART COND, 64; c.movr x3, ->a1; c.setc.eq a0, a1; xori zero, 3, ->a1; BSTOP
    expect: {a1: 3}
  - name: C.SETC.NE, SrcL
    given: {a0: 0xac9ea04e4e530364, a1: 0xac9ea04e4e530364, x3: 0xac9ea04e4e530363}
    run: BSTART COND, 64; c.movr x3, ->a0; c.setc.ne a0, a1; xori zero, 3, ->a0; BSTOP
  - name: C.SETC.NE, SrcR
    given: {a0: 0xac9ea04e4e530363, a1: 0xac9ea04e4e530363, x3: 0xac9ea04e4e530364}
    run: BSTART COND, 64; c.movr x3, ->a1; c.setc.ne a0, a1; xori zero, 3, ->a1; BSTOP
    expect: {tpc: 0x17e, a1: 3}
  - name: FADD, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: 0xbf34aac7, a2: -91, x3: 0xc17e5a91}
    run: c.movr x3, ->a0; fadd.fs a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xc184d29c, a2: 0xc184d29f, flags: inexact}
  - name: FADD, SrcR
    tags: [numeric-profile]
    given: {a0: 0xc17e5a91, a1: -91, a2: -91, x3: 0xbf34aac7}
    run: c.movr x3, ->a1; fadd.fs a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xc184d29c, a2: 0xc184d29f, flags: inexact}
  - name: FSUB, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: 0x41e39f21, a2: -91, x3: 0x4236ca0b}
    run: c.movr x3, ->a0; fsub.fs a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x4189f4f6, a2: 0x4189f4f5}
  - name: FSUB, SrcR
    tags: [numeric-profile]
    given: {a0: 0x4236ca0b, a1: -91, a2: -91, x3: 0x41e39f21}
    run: c.movr x3, ->a1; fsub.fs a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x4189f4f6, a2: 0x4189f4f5}
  - name: FMUL, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: 0x3f266c5b, a2: -91, x3: 0xbf6c1307}
    run: c.movr x3, ->a0; fmul.fs a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xbf197841, a2: 0xbf197842, flags: inexact}
  - name: FMUL, SrcR
    tags: [numeric-profile]
    given: {a0: 0xbf6c1307, a1: -91, a2: -91, x3: 0x3f266c5b}
    run: c.movr x3, ->a1; fmul.fs a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xbf197841, a2: 0xbf197842, flags: inexact}
  - name: FDIV, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: 0xc0092083189995cb, a2: -91, x3: 0x4028c120c8b45e46}
    run: c.movr x3, ->a0; fdiv.fd a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xc00f8686893da7d0, a2: 0xc00f8686893da7d3, flags: inexact}
  - name: FDIV, SrcR
    tags: [numeric-profile]
    given: {a0: 0x4028c120c8b45e46, a1: -91, a2: -91, x3: 0xc0092083189995cb}
    run: c.movr x3, ->a1; fdiv.fd a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xc00f8686893da7d0, a2: 0xc00f8686893da7d3, flags: inexact}
  - name: FMADD, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: 0xbf0e7b68, a2: 0xc1a9be70, a3: -91, x3: 0xc109b042}
    run: c.movr x3, ->a0; fmadd.fs a0, a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0xc1836d5d, a3: 0xc1836d5e, flags: inexact}
  - name: FMADD, SrcR
    tags: [numeric-profile]
    given: {a0: 0xc109b042, a1: -91, a2: 0xc1a9be70, a3: -91, x3: 0xbf0e7b68}
    run: c.movr x3, ->a1; fmadd.fs a0, a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0xc1836d5d, a3: 0xc1836d5e, flags: inexact}
  - name: FMADD, SrcA
    tags: [numeric-profile]
    given: {a0: 0xc109b042, a1: 0xbf0e7b68, a2: -91, a3: -91, x3: 0xc1a9be70}
    run: c.movr x3, ->a2; fmadd.fs a0, a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0xc1836d5d, a3: 0xc1836d5e, flags: inexact}
  - name: FMSUB, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: 0xc13f0e52, a2: 0x40d4666c, a3: -91, x3: 0x416d1b70}
    run: c.movr x3, ->a0; fmsub.fs a0, a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0xc33797ec, a3: 0xc33797ef, flags: inexact}
  - name: FMSUB, SrcR
    tags: [numeric-profile]
    given: {a0: 0x416d1b70, a1: -91, a2: 0x40d4666c, a3: -91, x3: 0xc13f0e52}
    run: c.movr x3, ->a1; fmsub.fs a0, a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0xc33797ec, a3: 0xc33797ef, flags: inexact}
  - name: FMSUB, SrcA
    tags: [numeric-profile]
    given: {a0: 0x416d1b70, a1: 0xc13f0e52, a2: -91, a3: -91, x3: 0x40d4666c}
    run: c.movr x3, ->a2; fmsub.fs a0, a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0xc33797ec, a3: 0xc33797ef, flags: inexact}
  - name: FNMADD, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: 0x3f7e8e6f, a2: 0xc10d7629, a3: -91, x3: 0xc069609e}
    run: c.movr x3, ->a0; fnmadd.fs a0, a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0x41477a15, a3: 0x41477a16, flags: inexact}
  - name: FNMADD, SrcR
    tags: [numeric-profile]
    given: {a0: 0xc069609e, a1: -91, a2: 0xc10d7629, a3: -91, x3: 0x3f7e8e6f}
    run: c.movr x3, ->a1; fnmadd.fs a0, a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0x41477a15, a3: 0x41477a16, flags: inexact}
  - name: FNMADD, SrcA
    tags: [numeric-profile]
    given: {a0: 0xc069609e, a1: 0x3f7e8e6f, a2: -91, a3: -91, x3: 0xc10d7629}
    run: c.movr x3, ->a2; fnmadd.fs a0, a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0x41477a15, a3: 0x41477a16, flags: inexact}
  - name: FNMSUB, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: 0x4042290fdef9d834, a2: 0xbffb5c48f4683ec5, a3: -91, x3: 0xc037a715ba7fb067}
    run: c.movr x3, ->a0; fnmsub.fd a0, a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0x408acafdeb475db8, a3: 0x408acafdeb475dbb, flags: inexact}
  - name: FNMSUB, SrcR
    tags: [numeric-profile]
    given: {a0: 0xc037a715ba7fb067, a1: -91, a2: 0xbffb5c48f4683ec5, a3: -91, x3: 0x4042290fdef9d834}
    run: c.movr x3, ->a1; fnmsub.fd a0, a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0x408acafdeb475db8, a3: 0x408acafdeb475dbb, flags: inexact}
  - name: FNMSUB, SrcA
    tags: [numeric-profile]
    given: {a0: 0xc037a715ba7fb067, a1: 0x4042290fdef9d834, a2: -91, a3: -91, x3: 0xbffb5c48f4683ec5}
    run: c.movr x3, ->a2; fnmsub.fd a0, a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0x408acafdeb475db8, a3: 0x408acafdeb475dbb, flags: inexact}
  - name: FEQ, SrcL
    given: {a0: 0x41c703b2, a1: 0x41c703b2, a2: -91, x3: 0xbfc93bba}
    run: c.movr x3, ->a0; feq.fs a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 3, a2: 0}
  - name: FEQ, SrcR
    given: {a0: 0xbfc93bba, a1: 0xbfc93bba, a2: -91, x3: 0x41c703b2}
    run: c.movr x3, ->a1; feq.fs a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 3, a2: 0}
  - name: FNE, SrcL
    given: {a0: -91, a1: 0x3ffc1fb01f0454fa, a2: -91, x3: 0xbfe009c14d35d441}
    run: c.movr x3, ->a0; fne.fd a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 2, a2: 1}
  - name: FNE, SrcR
    given: {a0: 0xbfe009c14d35d441, a1: -91, a2: -91, x3: 0x3ffc1fb01f0454fa}
    run: c.movr x3, ->a1; fne.fd a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 2, a2: 1}
  - name: FLT, SrcL
    given: {a0: -91, a1: 0x404a181eef95293a, a2: -91, x3: 0xbff8483525e217ef}
    run: c.movr x3, ->a0; flt.fd a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 2, a2: 1}
  - name: FLT, SrcR
    given: {a0: 0xbff8483525e217ef, a1: -91, a2: -91, x3: 0x404a181eef95293a}
    run: c.movr x3, ->a1; flt.fd a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 2, a2: 1}
  - name: FGE, SrcL
    given: {a0: -91, a1: 0xbfef8637ef6501a6, a2: -91, x3: 0xbfef8637ef6501a6}
    run: c.movr x3, ->a0; fge.fd a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 2, a2: 1}
  - name: FGE, SrcR
    given: {a0: 0xbfef8637ef6501a6, a1: -91, a2: -91, x3: 0xbfef8637ef6501a6}
    run: c.movr x3, ->a1; fge.fd a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 2, a2: 1}
  - name: FEQS, SrcL
    given: {a0: -91, a1: 0x3fba91bc, a2: -91, x3: 0xc128b51b}
    run: c.movr x3, ->a0; feqs.fs a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 3, a2: 0}
  - name: FEQS, SrcR
    given: {a0: 0xc128b51b, a1: -91, a2: -91, x3: 0x3fba91bc}
    run: c.movr x3, ->a1; feqs.fs a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 3, a2: 0}
  - name: FNES, SrcL
    given: {a0: -91, a1: 0xc034067795873ecf, a2: -91, x3: 0xc0360a9261bf10c4}
    run: c.movr x3, ->a0; fnes.fd a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 2, a2: 1}
  - name: FNES, SrcR
    given: {a0: 0xc0360a9261bf10c4, a1: -91, a2: -91, x3: 0xc034067795873ecf}
    run: c.movr x3, ->a1; fnes.fd a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 2, a2: 1}
  - name: FLTS, SrcL
    given: {a0: -91, a1: 0x40ca6cf5, a2: -91, x3: 0xbfc5d3c7}
    run: c.movr x3, ->a0; flts.fs a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 2, a2: 1}
  - name: FLTS, SrcR
    given: {a0: 0xbfc5d3c7, a1: -91, a2: -91, x3: 0x40ca6cf5}
    run: c.movr x3, ->a1; flts.fs a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 2, a2: 1}
  - name: FGES, SrcL
    given: {a0: -91, a1: 0x403e6df4826b1971, a2: -91, x3: 0x401ffbc433856953}
    run: c.movr x3, ->a0; fges.fd a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 3, a2: 0}
  - name: FGES, SrcR
    given: {a0: 0x401ffbc433856953, a1: -91, a2: -91, x3: 0x403e6df4826b1971}
    run: c.movr x3, ->a1; fges.fd a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 3, a2: 0}
  - name: FMAX, SrcL
    given: {a1: 0xc1102512, a2: -91, x3: 0xc275edfe}
    run: c.movr x3, ->a0; fmax.fs a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xc1102511, a2: 0xc1102512}
  - name: FMAX, SrcR
    given: {a0: 0xc275edfe, a1: -91, a2: -91, x3: 0xc1102512}
    run: c.movr x3, ->a1; fmax.fs a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xc1102511, a2: 0xc1102512}
  - name: FMIN, SrcL
    given: {a0: -91, a1: 0x3f97ab54, a2: -91, x3: 0xc218f4ec}
    run: c.movr x3, ->a0; fmin.fs a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xc218f4ef, a2: 0xc218f4ec}
  - name: FMIN, SrcR
    given: {a0: 0xc218f4ec, a2: -91, x3: 0x3f97ab54}
    run: c.movr x3, ->a1; fmin.fs a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xc218f4ef, a2: 0xc218f4ec}
  - name: FCVT, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: -91, x3: 0xc1723135}
    run: c.movr x3, ->a0; fcvt.fs2fd a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xc02e4626a0000003, a1: 0xc02e4626a0000000}
  - name: FCVTA, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: -91, x3: 0x4018000000000000}
    run: c.movr x3, ->a0; fcvta.fd2s4 a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 5, a1: 6}
  - name: FCVTM, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: -91, x3: 0x402ac0ca95575f61}
    run: c.movr x3, ->a0; fcvtm.fd2sd a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 14, a1: 13, flags: inexact}
  - name: FCVTN, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: -91, x3: 0x3f800000}
    run: c.movr x3, ->a0; fcvtn.fs2u1 a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 2, a1: 1}
  - name: FCVTP, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: -91, x3: 0x402a000000000000}
    run: c.movr x3, ->a0; fcvtp.fd2u4 a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 14, a1: 13}
  - name: FCVTZ, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: -91, x3: 0x40361ef3fccb15b8}
    run: c.movr x3, ->a0; fcvtz.fd2ud a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 21, a1: 22, flags: inexact}
  - name: SCVTF, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: -91, x3: 0xc0cd751b}
    run: c.movr x3, ->a0; scvtf.sw2fd a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xc1cf994572800003, a1: 0xc1cf994572800000}
  - name: UCVTF, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: -91, x3: 0xcdccffcb}
    run: c.movr x3, ->a0; ucvtf.uw2fd a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x41e9b99ff9600003, a1: 0x41e9b99ff9600000}
  - name: FABS, SrcL
    given: {a0: -91, a1: -91, x3: 0xc2381187}
    run: c.movr x3, ->a0; fabs.fs a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x42381184, a1: 0x42381187}
  - name: FSQRT, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: -91, x3: 0x4040ae31c32b6ba4}
    run: c.movr x3, ->a0; fsqrt.fd a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x40171a82a4b94e7f, a1: 0x40171a82a4b94e7c, flags: inexact}
  - name: FRECIP, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: -91, x3: 0x3fe6c9ddc2db939b}
    run: c.movr x3, ->a0; frecip.fd a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x3ff677a9b2b16e9b, a1: 0x3ff677a9b2b16e98, flags: inexact}
  - name: FEXP, SrcL
    tags: [numeric-profile]
    given: {a0: -91, a1: -91, x3: 0xfff0000000000000}
    run: c.movr x3, ->a0; fexp.fd a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 3, a1: 0}
  - name: LB, SrcL
    given: {a0: -91, a1: 15, a2: -91, x3: 0x777, memory: {0x786: 4f}}
    run: c.movr x3, ->a0; lb [a0, a1], ->a2; xori a2, 3, ->a0
    expect: {a0: 76, a2: 79}
  - name: LB, SrcR
    given: {a0: 0x777, a1: -91, a2: -91, x3: 15, memory: {0x786: 4f}}
    run: c.movr x3, ->a1; lb [a0, a1], ->a2; xori a2, 3, ->a1
    expect: {a1: 76, a2: 79}
  - name: LH, SrcL
    given: {a0: -91, a1: 4, a2: -91, x3: 0x73a, memory: {0x73e: 7f12}}
    run: c.movr x3, ->a0; lh [a0, a1], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x127c, a2: 0x127f}
  - name: LH, SrcR
    given: {a0: 0x73a, a1: -91, a2: -91, x3: 4, memory: {0x73e: 7f12}}
    run: c.movr x3, ->a1; lh [a0, a1], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x127c, a2: 0x127f}
  - name: LW, SrcL
    given: {a0: -91, a1: -7, a2: -91, x3: 0x4a7, memory: {0x4a0: 3587f059}}
    run: c.movr x3, ->a0; lw [a0, a1], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x59f08736, a2: 0x59f08735}
  - name: LW, SrcR
    given: {a0: 0x4a7, a1: -91, a2: -91, x3: -7, memory: {0x4a0: 3587f059}}
    run: c.movr x3, ->a1; lw [a0, a1], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x59f08736, a2: 0x59f08735}
  - name: LD, SrcL
    given: {a0: -91, a1: 2, a2: -91, x3: 0x7a6, memory: {0x7a8: ffef450204a33465}}
    run: c.movr x3, ->a0; ld [a0, a1], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x6534a3040245effc, a2: 0x6534a3040245efff}
  - name: LD, SrcR
    given: {a0: 0x7a6, a1: -91, a2: -91, x3: 2, memory: {0x7a8: ffef450204a33465}}
    run: c.movr x3, ->a1; ld [a0, a1], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x6534a3040245effc, a2: 0x6534a3040245efff}
  - name: LBU, SrcL
    given: {a0: -91, a1: 6, a2: -91, x3: 0x9a6, memory: {0x9ac: 25}}
    run: c.movr x3, ->a0; lbu [a0, a1], ->a2; xori a2, 3, ->a0
    expect: {a0: 38, a2: 37}
  - name: LBU, SrcR
    given: {a0: 0x9a6, a1: -91, a2: -91, x3: 6, memory: {0x9ac: 25}}
    run: c.movr x3, ->a1; lbu [a0, a1], ->a2; xori a2, 3, ->a1
    expect: {a1: 38, a2: 37}
  - name: LHU, SrcL
    given: {a0: -91, a1: 3, a2: -91, x3: 0x803, memory: {0x806: 8754}}
    run: c.movr x3, ->a0; lhu [a0, a1], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x5484, a2: 0x5487}
  - name: LHU, SrcR
    given: {a0: 0x803, a1: -91, a2: -91, x3: 3, memory: {0x806: 8754}}
    run: c.movr x3, ->a1; lhu [a0, a1], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x5484, a2: 0x5487}
  - name: LWU, SrcL
    given: {a0: -91, a1: -5, a2: -91, x3: 0x899, memory: {0x894: 1f9ba141}}
    run: c.movr x3, ->a0; lwu [a0, a1], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x41a19b1c, a2: 0x41a19b1f}
  - name: LWU, SrcR
    given: {a0: 0x899, a1: -91, a2: -91, x3: -5, memory: {0x894: 1f9ba141}}
    run: c.movr x3, ->a1; lwu [a0, a1], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x41a19b1c, a2: 0x41a19b1f}
  - name: LBI, SrcL
    given: {a0: -91, a1: -91, x3: 0x8bd, memory: {0x8cb: 35}}
    run: c.movr x3, ->a0; lbi [a0, 14], ->a1; xori a1, 3, ->a0
    expect: {a0: 54, a1: 53}
  - name: LHI, SrcL
    given: {a0: -91, a1: -91, x3: 0x5bc, memory: {0x5a2: a338}}
    run: c.movr x3, ->a0; lhi [a0, -13], ->a1; xori a1, 3, ->a0
    expect: {a0: 0x38a0, a1: 0x38a3}
  - name: LWI, SrcL
    given: {a0: -91, a1: -91, x3: 0x5bc, memory: {0x580: cd3c1a27}}
    run: c.movr x3, ->a0; lwi [a0, -15], ->a1; xori a1, 3, ->a0
    expect: {a0: 0x271a3cce, a1: 0x271a3ccd}
  - name: LDI, SrcL
    given: {a0: -91, a1: -91, x3: 0x5b0, memory: {0x590: cfc4e1e5075c25f2}}
    run: c.movr x3, ->a0; ldi [a0, -4], ->a1; xori a1, 3, ->a0
    expect: {a0: 0xf2255c07e5e1c4cc, a1: 0xf2255c07e5e1c4cf}
  - name: LBUI, SrcL
    given: {a0: -91, a1: -91, x3: 0x4db, memory: {0x4e0: 4b}}
    run: c.movr x3, ->a0; lbui [a0, 5], ->a1; xori a1, 3, ->a0
    expect: {a0: 72, a1: 75}
  - name: LHUI, SrcL
    given: {a0: -91, a1: -91, x3: 0x772, memory: {0x78c: 6b0c}}
    run: c.movr x3, ->a0; lhui [a0, 13], ->a1; xori a1, 3, ->a0
    expect: {a0: 0xc68, a1: 0xc6b}
  - name: LWUI, SrcL
    given: {a0: -91, a1: -91, x3: 0xa78, memory: {0xa5c: 1149d8f5}}
    run: c.movr x3, ->a0; lwui [a0, -7], ->a1; xori a1, 3, ->a0
    expect: {a0: 0xf5d84912, a1: 0xf5d84911}
  - name: LHI.U, SrcL
    given: {a0: -91, a1: -91, x3: 0x9f3, memory: {0x9e4: b94f}}
    run: c.movr x3, ->a0; lhi.u [a0, -15], ->a1; xori a1, 3, ->a0
    expect: {a0: 0x4fba, a1: 0x4fb9}
  - name: LWI.U, SrcL
    given: {a0: -91, a1: -91, x3: 0x9b9, memory: {0x9b8: 550a69c5}}
    run: c.movr x3, ->a0; lwi.u [a0, -1], ->a1; xori a1, 3, ->a0
    expect: {a0: 0xffffffffc5690a56, a1: 0xffffffffc5690a55}
  - name: LDI.U, SrcL
    given: {a0: -91, a1: -91, x3: 0x69b, memory: {0x6a0: e7631c58b7662a26}}
    run: c.movr x3, ->a0; ldi.u [a0, 5], ->a1; xori a1, 3, ->a0
    expect: {a0: 0x262a66b7581c63e4, a1: 0x262a66b7581c63e7}
  - name: LHUI.U, SrcL
    given: {a0: -91, a1: -91, x3: 0x49b, memory: {0x4a8: 6dca}}
    run: c.movr x3, ->a0; lhui.u [a0, 13], ->a1; xori a1, 3, ->a0
    expect: {a0: 0xca6e, a1: 0xca6d}
  - name: LWUI.U, SrcL
    given: {a0: -91, a1: -91, x3: 0x9f8, memory: {0x9f4: 0b3e3523}}
    run: c.movr x3, ->a0; lwui.u [a0, -4], ->a1; xori a1, 3, ->a0
    expect: {a0: 0x23353e08, a1: 0x23353e0b}
  - name: HL.LBI, SrcL
    given: {a0: -91, a1: -91, x3: 0x45e, memory: {0x456: 4f}}
    run: c.movr x3, ->a0; hl.lbi [a0, -8], ->a1; xori a1, 3, ->a0
    expect: {a0: 76, a1: 79}
  - name: HL.LHI, SrcL
    given: {a0: -91, a1: -91, x3: 0x68a, memory: {0x6a6: 679e}}
    run: c.movr x3, ->a0; hl.lhi [a0, 14], ->a1; xori a1, 3, ->a0
    expect: {a0: 0xffffffffffff9e64, a1: 0xffffffffffff9e67}
  - name: HL.LWI, SrcL
    given: {a0: -91, a1: -91, x3: 0x4c0, memory: {0x48c: c9ce4c6c}}
    run: c.movr x3, ->a0; hl.lwi [a0, -13], ->a1; xori a1, 3, ->a0
    expect: {a0: 0x6c4cceca, a1: 0x6c4ccec9}
  - name: HL.LDI, SrcL
    given: {a0: -91, a1: -91, x3: 0x5b0, memory: {0x5e0: 5ba796dfdffbd7fb}}
    run: c.movr x3, ->a0; hl.ldi [a0, 6], ->a1; xori a1, 3, ->a0
    expect: {a0: 0xfbd7fbdfdf96a758, a1: 0xfbd7fbdfdf96a75b}
  - name: HL.LBUI, SrcL
    given: {a0: -91, a1: -91, x3: 0x580, memory: {0x571: ab}}
    run: c.movr x3, ->a0; hl.lbui [a0, -15], ->a1; xori a1, 3, ->a0
    expect: {a0: 0xa8, a1: 0xab}
  - name: HL.LHUI, SrcL
    given: {a0: -91, a1: -91, x3: 0x71e, memory: {0x706: 8f9f}}
    run: c.movr x3, ->a0; hl.lhui [a0, -12], ->a1; xori a1, 3, ->a0
    expect: {a0: 0x9f8c, a1: 0x9f8f}
  - name: HL.LWUI, SrcL
    given: {a0: -91, a1: -91, x3: 0x80c, memory: {0x7d4: 8bcd6ea2}}
    run: c.movr x3, ->a0; hl.lwui [a0, -14], ->a1; xori a1, 3, ->a0
    expect: {a0: 0xa26ecd88, a1: 0xa26ecd8b}
  - name: HL.LHI.U, SrcL
    given: {a0: -91, a1: -91, x3: 0x447, memory: {0x452: 3d72}}
    run: c.movr x3, ->a0; hl.lhi.u [a0, 11], ->a1; xori a1, 3, ->a0
    expect: {a0: 0x723e, a1: 0x723d}
  - name: HL.LWI.U, SrcL
    given: {a0: -91, a1: -91, x3: 0x79d, memory: {0x7ac: 61db4f8a}}
    run: c.movr x3, ->a0; hl.lwi.u [a0, 15], ->a1; xori a1, 3, ->a0
    expect: {a0: 0xffffffff8a4fdb62, a1: 0xffffffff8a4fdb61}
  - name: HL.LDI.U, SrcL
    given: {a0: -91, a1: -91, x3: 0x508, memory: {0x510: 7ba47f7afcfe5c93}}
    run: c.movr x3, ->a0; hl.ldi.u [a0, 8], ->a1; xori a1, 3, ->a0
    expect: {a0: 0x935cfefc7a7fa478, a1: 0x935cfefc7a7fa47b}
  - name: HL.LHUI.U, SrcL
    given: {a0: -91, a1: -91, x3: 0x75c, memory: {0x764: 5362}}
    run: c.movr x3, ->a0; hl.lhui.u [a0, 8], ->a1; xori a1, 3, ->a0
    expect: {a0: 0x6250, a1: 0x6253}
  - name: HL.LWUI.U, SrcL
    given: {a0: -91, a1: -91, x3: 0x567, memory: {0x55c: cda1dc62}}
    run: c.movr x3, ->a0; hl.lwui.u [a0, -11], ->a1; xori a1, 3, ->a0
    expect: {a0: 0x62dca1ce, a1: 0x62dca1cd}
  - name: HL.LBP, SrcL
    given: {a0: -91, a1: -14, a2: -91, a3: -91, x3: 0x484, memory: {0x476: 81f9}}
    run: c.movr x3, ->a0; hl.lbp [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: -126, a2: -127, a3: -7}
  - name: HL.LBP, SrcR
    given: {a0: 0x484, a1: -91, a2: -91, a3: -91, x3: -14, memory: {0x476: 81f9}}
    run: c.movr x3, ->a1; hl.lbp [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: -6, a2: -127, a3: -7}
  - name: HL.LHP, SrcL
    given: {a0: -91, a1: -14, a2: -91, a3: -91, x3: 0x78e, memory: {0x780: fb974d83}}
    run: c.movr x3, ->a0; hl.lhp [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xffffffffffff97f8, a2: 0xffffffffffff97fb, a3: 0xffffffffffff834d}
  - name: HL.LHP, SrcR
    given: {a0: 0x78e, a1: -91, a2: -91, a3: -91, x3: -14, memory: {0x780: fb974d83}}
    run: c.movr x3, ->a1; hl.lhp [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xffffffffffff834e, a2: 0xffffffffffff97fb, a3: 0xffffffffffff834d}
  - name: HL.LWP, SrcL
    given: {a0: -91, a1: 1, a2: -91, a3: -91, x3: 0x60f, memory: {0x610: 93c559c69d415e16}}
    run: c.movr x3, ->a0; hl.lwp [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xffffffffc659c590, a2: 0xffffffffc659c593, a3: 0x165e419d}
  - name: HL.LWP, SrcR
    given: {a0: 0x60f, a1: -91, a2: -91, a3: -91, x3: 1, memory: {0x610: 93c559c69d415e16}}
    run: c.movr x3, ->a1; hl.lwp [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x165e419e, a2: 0xffffffffc659c593, a3: 0x165e419d}
  - name: HL.LDP, SrcL
    given: {a0: -91, a1: 13, a2: -91, a3: -91, x3: 0x84b, memory: {0x858: 3f8c576fb5190ac9 85823a6997f197f8}}
    run: c.movr x3, ->a0; hl.ldp [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xc90a19b56f578c3c, a2: 0xc90a19b56f578c3f, a3: 0xf897f197693a8285}
  - name: HL.LDP, SrcR
    given: {a0: 0x84b, a1: -91, a2: -91, a3: -91, x3: 13, memory: {0x858: 3f8c576fb5190ac9 85823a6997f197f8}}
    run: c.movr x3, ->a1; hl.ldp [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xf897f197693a8286, a2: 0xc90a19b56f578c3f, a3: 0xf897f197693a8285}
  - name: HL.LBUP, SrcL
    given: {a0: -91, a1: -14, a2: -91, a3: -91, x3: 0x704, memory: {0x6f6: fb51}}
    run: c.movr x3, ->a0; hl.lbup [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xf8, a2: 0xfb, a3: 81}
  - name: HL.LBUP, SrcR
    given: {a0: 0x704, a1: -91, a2: -91, a3: -91, x3: -14, memory: {0x6f6: fb51}}
    run: c.movr x3, ->a1; hl.lbup [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 82, a2: 0xfb, a3: 81}
  - name: HL.LHUP, SrcL
    given: {a0: -91, a1: 5, a2: -91, a3: -91, x3: 0x82f, memory: {0x834: 1b0e69ef}}
    run: c.movr x3, ->a0; hl.lhup [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xe18, a2: 0xe1b, a3: 0xef69}
  - name: HL.LHUP, SrcR
    given: {a0: 0x82f, a1: -91, a2: -91, a3: -91, x3: 5, memory: {0x834: 1b0e69ef}}
    run: c.movr x3, ->a1; hl.lhup [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xef6a, a2: 0xe1b, a3: 0xef69}
  - name: HL.LWUP, SrcL
    given: {a0: -91, a1: 11, a2: -91, a3: -91, x3: 0x4dd, memory: {0x4e8: b3d70871b3fb87dd}}
    run: c.movr x3, ->a0; hl.lwup [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0x7108d7b0, a2: 0x7108d7b3, a3: 0xdd87fbb3}
  - name: HL.LWUP, SrcR
    given: {a0: 0x4dd, a1: -91, a2: -91, a3: -91, x3: 11, memory: {0x4e8: b3d70871b3fb87dd}}
    run: c.movr x3, ->a1; hl.lwup [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xdd87fbb0, a2: 0x7108d7b3, a3: 0xdd87fbb3}
  - name: HL.LBIP, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x9ea, memory: {0x9f9: 0de5}}
    run: c.movr x3, ->a0; hl.lbip [a0, 15], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 14, a1: 13, a2: -27}
  - name: HL.LHIP, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x662, memory: {0x64e: 050009d1}}
    run: c.movr x3, ->a0; hl.lhip [a0, -10], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 6, a1: 5, a2: 0xffffffffffffd109}
  - name: HL.LWIP, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x4d4, memory: {0x4dc: b7f62d5a1b40d0db}}
    run: c.movr x3, ->a0; hl.lwip [a0, 2], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x5a2df6b4, a1: 0x5a2df6b7, a2: 0xffffffffdbd0401b}
  - name: HL.LDIP, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x458, memory: {0x440: 4fef1d20bc59d6fc f1ae081acb80f22b}}
    run: c.movr x3, ->a0; hl.ldip [a0, -3], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0xfcd659bc201def4c, a1: 0xfcd659bc201def4f, a2: 0x2bf280cb1a08aef1}
  - name: HL.LBUIP, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x8e3, memory: {0x8de: 132d}}
    run: c.movr x3, ->a0; hl.lbuip [a0, -5], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 16, a1: 19, a2: 45}
  - name: HL.LHUIP, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0xa6a, memory: {0xa66: 5bd7955d}}
    run: c.movr x3, ->a0; hl.lhuip [a0, -2], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0xd758, a1: 0xd75b, a2: 0x5d95}
  - name: HL.LWUIP, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x670, memory: {0x648: 89e6da57cf5d91dc}}
    run: c.movr x3, ->a0; hl.lwuip [a0, -10], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x57dae68a, a1: 0x57dae689, a2: 0xdc915dcf}
  - name: HL.LHIP.U, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0xa2c, memory: {0xa34: df43d519}}
    run: c.movr x3, ->a0; hl.lhip.u [a0, 8], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x43dc, a1: 0x43df, a2: 0x19d5}
  - name: HL.LWIP.U, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x489, memory: {0x47c: 4d723b38131dd780}}
    run: c.movr x3, ->a0; hl.lwip.u [a0, -13], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x383b724e, a1: 0x383b724d, a2: 0xffffffff80d71d13}
  - name: HL.LDIP.U, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x8ed, memory: {0x8e0: 9f8f7e21d744aed6 dd1c35afeb4613d0}}
    run: c.movr x3, ->a0; hl.ldip.u [a0, -13], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0xd6ae44d7217e8f9c, a1: 0xd6ae44d7217e8f9f, a2: 0xd01346ebaf351cdd}
  - name: HL.LHUIP.U, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x4a9, memory: {0x49e: 593c1dab}}
    run: c.movr x3, ->a0; hl.lhuip.u [a0, -11], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x3c5a, a1: 0x3c59, a2: 0xab1d}
  - name: HL.LWUIP.U, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x929, memory: {0x934: e159928a39b9762e}}
    run: c.movr x3, ->a0; hl.lwuip.u [a0, 11], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x8a9259e2, a1: 0x8a9259e1, a2: 0x2e76b939}
  - name: HL.LB.PR, SrcL
    given: {a0: -91, a1: 7, a2: -91, a3: -91, x3: 0xae1, memory: {0xae8: 45}}
    run: c.movr x3, ->a0; hl.lb.pr [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 70, a2: 69, a3: 0xae8}
  - name: HL.LB.PR, SrcR
    given: {a0: 0xae1, a1: -91, a2: -91, a3: -91, x3: 7, memory: {0xae8: 45}}
    run: c.movr x3, ->a1; hl.lb.pr [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xaeb, a2: 69, a3: 0xae8}
  - name: HL.LH.PR, SrcL
    given: {a0: -91, a1: 9, a2: -91, a3: -91, x3: 0xa95, memory: {0xa9e: dd1e}}
    run: c.movr x3, ->a0; hl.lh.pr [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0x1ede, a2: 0x1edd, a3: 0xa9e}
  - name: HL.LH.PR, SrcR
    given: {a0: 0xa95, a1: -91, a2: -91, a3: -91, x3: 9, memory: {0xa9e: dd1e}}
    run: c.movr x3, ->a1; hl.lh.pr [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xa9d, a2: 0x1edd, a3: 0xa9e}
  - name: HL.LW.PR, SrcL
    given: {a0: -91, a1: -7, a2: -91, a3: -91, x3: 0x463, memory: {0x45c: 81a9770b}}
    run: c.movr x3, ->a0; hl.lw.pr [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xb77a982, a2: 0xb77a981, a3: 0x45c}
  - name: HL.LW.PR, SrcR
    given: {a0: 0x463, a1: -91, a2: -91, a3: -91, x3: -7, memory: {0x45c: 81a9770b}}
    run: c.movr x3, ->a1; hl.lw.pr [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x45f, a2: 0xb77a981, a3: 0x45c}
  - name: HL.LD.PR, SrcL
    given: {a0: -91, a1: -10, a2: -91, a3: -91, x3: 0x8a2, memory: {0x898: 9d67a8c6a90ddafa}}
    run: c.movr x3, ->a0; hl.ld.pr [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xfada0da9c6a8679e, a2: 0xfada0da9c6a8679d, a3: 0x898}
  - name: HL.LD.PR, SrcR
    given: {a0: 0x8a2, a1: -91, a2: -91, a3: -91, x3: -10, memory: {0x898: 9d67a8c6a90ddafa}}
    run: c.movr x3, ->a1; hl.ld.pr [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x89b, a2: 0xfada0da9c6a8679d, a3: 0x898}
  - name: HL.LBU.PR, SrcL
    given: {a0: -91, a1: 12, a2: -91, a3: -91, x3: 0x50c, memory: {0x518: ef}}
    run: c.movr x3, ->a0; hl.lbu.pr [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xec, a2: 0xef, a3: 0x518}
  - name: HL.LBU.PR, SrcR
    given: {a0: 0x50c, a1: -91, a2: -91, a3: -91, x3: 12, memory: {0x518: ef}}
    run: c.movr x3, ->a1; hl.lbu.pr [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x51b, a2: 0xef, a3: 0x518}
  - name: HL.LHU.PR, SrcL
    given: {a0: -91, a1: 12, a2: -91, a3: -91, x3: 0x55a, memory: {0x566: f1d5}}
    run: c.movr x3, ->a0; hl.lhu.pr [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xd5f2, a2: 0xd5f1, a3: 0x566}
  - name: HL.LHU.PR, SrcR
    given: {a0: 0x55a, a1: -91, a2: -91, a3: -91, x3: 12, memory: {0x566: f1d5}}
    run: c.movr x3, ->a1; hl.lhu.pr [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x565, a2: 0xd5f1, a3: 0x566}
  - name: HL.LWU.PR, SrcL
    given: {a0: -91, a1: 6, a2: -91, a3: -91, x3: 0x6c2, memory: {0x6c8: 15af1c0d}}
    run: c.movr x3, ->a0; hl.lwu.pr [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xd1caf16, a2: 0xd1caf15, a3: 0x6c8}
  - name: HL.LWU.PR, SrcR
    given: {a0: 0x6c2, a1: -91, a2: -91, a3: -91, x3: 6, memory: {0x6c8: 15af1c0d}}
    run: c.movr x3, ->a1; hl.lwu.pr [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x6cb, a2: 0xd1caf15, a3: 0x6c8}
  - name: HL.LBI.PR, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x6b4, memory: {0x6a8: 27}}
    run: c.movr x3, ->a0; hl.lbi.pr [a0, -12], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 36, a1: 39, a2: 0x6a8}
  - name: HL.LHI.PR, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x738, memory: {0x71e: 99aa}}
    run: c.movr x3, ->a0; hl.lhi.pr [a0, -13], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0xffffffffffffaa9a, a1: 0xffffffffffffaa99, a2: 0x71e}
  - name: HL.LWI.PR, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x530, memory: {0x4f8: 87afec14}}
    run: c.movr x3, ->a0; hl.lwi.pr [a0, -14], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x14ecaf84, a1: 0x14ecaf87, a2: 0x4f8}
  - name: HL.LDI.PR, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x938, memory: {0x940: 4dc7b74a82530cf4}}
    run: c.movr x3, ->a0; hl.ldi.pr [a0, 1], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0xf40c53824ab7c74e, a1: 0xf40c53824ab7c74d, a2: 0x940}
  - name: HL.LBUI.PR, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x661, memory: {0x662: d3}}
    run: c.movr x3, ->a0; hl.lbui.pr [a0, 1], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0xd0, a1: 0xd3, a2: 0x662}
  - name: HL.LHUI.PR, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x70a, memory: {0x722: c562}}
    run: c.movr x3, ->a0; hl.lhui.pr [a0, 12], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x62c6, a1: 0x62c5, a2: 0x722}
  - name: HL.LWUI.PR, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x480, memory: {0x490: 9b289b64}}
    run: c.movr x3, ->a0; hl.lwui.pr [a0, 4], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x649b2898, a1: 0x649b289b, a2: 0x490}
  - name: HL.LHI.UPR, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x752, memory: {0x754: 5da8}}
    run: c.movr x3, ->a0; hl.lhi.upr [a0, 2], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0xffffffffffffa85e, a1: 0xffffffffffffa85d, a2: 0x754}
  - name: HL.LWI.UPR, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x5a3, memory: {0x59c: 99f53403}}
    run: c.movr x3, ->a0; hl.lwi.upr [a0, -7], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x334f59a, a1: 0x334f599, a2: 0x59c}
  - name: HL.LDI.UPR, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0xa59, memory: {0xa68: 077ebfd47489561e}}
    run: c.movr x3, ->a0; hl.ldi.upr [a0, 15], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x1e568974d4bf7e04, a1: 0x1e568974d4bf7e07, a2: 0xa68}
  - name: HL.LHUI.UPR, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x8ef, memory: {0x8f6: ed2a}}
    run: c.movr x3, ->a0; hl.lhui.upr [a0, 7], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x2aee, a1: 0x2aed, a2: 0x8f6}
  - name: HL.LWUI.UPR, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0xadd, memory: {0xae8: 0148e22c}}
    run: c.movr x3, ->a0; hl.lwui.upr [a0, 11], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x2ce24802, a1: 0x2ce24801, a2: 0xae8}
  - name: HL.LB.PO, SrcL
    given: {a0: -91, a1: -10, a2: -91, a3: -91, x3: 0x5d2, memory: {0x5d2: 67}}
    run: c.movr x3, ->a0; hl.lb.po [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 100, a2: 103, a3: 0x5c8}
  - name: HL.LB.PO, SrcR
    given: {a0: 0x5d2, a1: -91, a2: -91, a3: -91, x3: -10, memory: {0x5d2: 67}}
    run: c.movr x3, ->a1; hl.lb.po [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x5cb, a2: 103, a3: 0x5c8}
  - name: HL.LH.PO, SrcL
    given: {a0: -91, a1: 9, a2: -91, a3: -91, x3: 0x7b0, memory: {0x7b0: 1b8b}}
    run: c.movr x3, ->a0; hl.lh.po [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xffffffffffff8b18, a2: 0xffffffffffff8b1b, a3: 0x7b9}
  - name: HL.LH.PO, SrcR
    given: {a0: 0x7b0, a1: -91, a2: -91, a3: -91, x3: 9, memory: {0x7b0: 1b8b}}
    run: c.movr x3, ->a1; hl.lh.po [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x7ba, a2: 0xffffffffffff8b1b, a3: 0x7b9}
  - name: HL.LW.PO, SrcL
    given: {a0: -91, a1: -14, a2: -91, a3: -91, x3: 0x7f0, memory: {0x7f0: f38f1f9a}}
    run: c.movr x3, ->a0; hl.lw.po [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xffffffff9a1f8ff0, a2: 0xffffffff9a1f8ff3, a3: 0x7e2}
  - name: HL.LW.PO, SrcR
    given: {a0: 0x7f0, a1: -91, a2: -91, a3: -91, x3: -14, memory: {0x7f0: f38f1f9a}}
    run: c.movr x3, ->a1; hl.lw.po [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x7e1, a2: 0xffffffff9a1f8ff3, a3: 0x7e2}
  - name: HL.LD.PO, SrcL
    given: {a0: -91, a1: -3, a2: -91, a3: -91, x3: 0x508, memory: {0x508: f704eb3fff2427b6}}
    run: c.movr x3, ->a0; hl.ld.po [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xb62724ff3feb04f4, a2: 0xb62724ff3feb04f7, a3: 0x505}
  - name: HL.LD.PO, SrcR
    given: {a0: 0x508, a1: -91, a2: -91, a3: -91, x3: -3, memory: {0x508: f704eb3fff2427b6}}
    run: c.movr x3, ->a1; hl.ld.po [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x506, a2: 0xb62724ff3feb04f7, a3: 0x505}
  - name: HL.LBU.PO, SrcL
    given: {a0: -91, a1: 6, a2: -91, a3: -91, x3: 0xac4, memory: {0xac4: 7d}}
    run: c.movr x3, ->a0; hl.lbu.po [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 126, a2: 125, a3: 0xaca}
  - name: HL.LBU.PO, SrcR
    given: {a0: 0xac4, a1: -91, a2: -91, a3: -91, x3: 6, memory: {0xac4: 7d}}
    run: c.movr x3, ->a1; hl.lbu.po [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xac9, a2: 125, a3: 0xaca}
  - name: HL.LHU.PO, SrcL
    given: {a0: -91, a1: -5, a2: -91, a3: -91, x3: 0x9cc, memory: {0x9cc: f9ce}}
    run: c.movr x3, ->a0; hl.lhu.po [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xcefa, a2: 0xcef9, a3: 0x9c7}
  - name: HL.LHU.PO, SrcR
    given: {a0: 0x9cc, a1: -91, a2: -91, a3: -91, x3: -5, memory: {0x9cc: f9ce}}
    run: c.movr x3, ->a1; hl.lhu.po [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x9c4, a2: 0xcef9, a3: 0x9c7}
  - name: HL.LWU.PO, SrcL
    given: {a0: -91, a1: -11, a2: -91, a3: -91, x3: 0x4f4, memory: {0x4f4: cd87e809}}
    run: c.movr x3, ->a0; hl.lwu.po [a0, a1], ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0x9e887ce, a2: 0x9e887cd, a3: 0x4e9}
  - name: HL.LWU.PO, SrcR
    given: {a0: 0x4f4, a1: -91, a2: -91, a3: -91, x3: -11, memory: {0x4f4: cd87e809}}
    run: c.movr x3, ->a1; hl.lwu.po [a0, a1], ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x4ea, a2: 0x9e887cd, a3: 0x4e9}
  - name: HL.LBI.PO, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x64b, memory: {0x64b: 07}}
    run: c.movr x3, ->a0; hl.lbi.po [a0, 9], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 4, a1: 7, a2: 0x654}
  - name: HL.LHI.PO, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x714, memory: {0x714: 6b4d}}
    run: c.movr x3, ->a0; hl.lhi.po [a0, 12], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x4d68, a1: 0x4d6b, a2: 0x72c}
  - name: HL.LWI.PO, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x7e8, memory: {0x7e8: 4fd128ef}}
    run: c.movr x3, ->a0; hl.lwi.po [a0, 5], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0xffffffffef28d14c, a1: 0xffffffffef28d14f, a2: 0x7fc}
  - name: HL.LDI.PO, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x478, memory: {0x478: c7845c665561c531}}
    run: c.movr x3, ->a0; hl.ldi.po [a0, 9], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x31c56155665c84c4, a1: 0x31c56155665c84c7, a2: 0x4c0}
  - name: HL.LBUI.PO, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x7fa, memory: {0x7fa: 69}}
    run: c.movr x3, ->a0; hl.lbui.po [a0, 9], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 106, a1: 105, a2: 0x803}
  - name: HL.LHUI.PO, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x892, memory: {0x892: e785}}
    run: c.movr x3, ->a0; hl.lhui.po [a0, -6], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x85e4, a1: 0x85e7, a2: 0x886}
  - name: HL.LWUI.PO, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x9e8, memory: {0x9e8: 0df92348}}
    run: c.movr x3, ->a0; hl.lwui.po [a0, -3], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x4823f90e, a1: 0x4823f90d, a2: 0x9dc}
  - name: HL.LHI.UPO, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x842, memory: {0x842: bbf5}}
    run: c.movr x3, ->a0; hl.lhi.upo [a0, 4], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0xfffffffffffff5b8, a1: 0xfffffffffffff5bb, a2: 0x846}
  - name: HL.LWI.UPO, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x518, memory: {0x518: 5f264b73}}
    run: c.movr x3, ->a0; hl.lwi.upo [a0, -6], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x734b265c, a1: 0x734b265f, a2: 0x512}
  - name: HL.LDI.UPO, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x518, memory: {0x518: 999d2532f54a56f2}}
    run: c.movr x3, ->a0; hl.ldi.upo [a0, 6], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0xf2564af532259d9a, a1: 0xf2564af532259d99, a2: 0x51e}
  - name: HL.LHUI.UPO, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x87c, memory: {0x87c: 7b9e}}
    run: c.movr x3, ->a0; hl.lhui.upo [a0, -3], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0x9e78, a1: 0x9e7b, a2: 0x879}
  - name: HL.LWUI.UPO, SrcL
    given: {a0: -91, a1: -91, a2: -91, x3: 0x6cc, memory: {0x6cc: cb7cb6fe}}
    run: c.movr x3, ->a0; hl.lwui.upo [a0, -14], ->a1, a2; xori a1, 3, ->a0
    expect: {a0: 0xfeb67cc8, a1: 0xfeb67ccb, a2: 0x6be}
  - name: C.LWI, SrcL
    given: {a0: -91, x3: 0x5e0, memory: {0x608: 05be28bf}}
    run: c.movr x3, ->a0; c.lwi [a0, 10], ->t; xori t#1, 3, ->a0
    expect: {a0: 0xffffffffbf28be06, t: [0xffffffffbf28be05]}
  - name: C.LDI, SrcL
    given: {a0: -91, x3: 0x7e8, memory: {0x7f8: ffa510dc9c34f4d9}}
    run: c.movr x3, ->a0; c.ldi [a0, 2], ->t; xori t#1, 3, ->a0
    expect: {a0: 0xd9f4349cdc10a5fc, t: [0xd9f4349cdc10a5ff]}
  - name: PRF, SrcL
    given: {a1: 0xd99505a4a3a2aa59, x3: 0x27e104763e6faa59}
    run: c.movr x3, ->a0; prf [a0, a1.uw<<19], unused=30; xori zero, 3, ->a0
    expect: {a0: 3}
  - name: PRF, SrcR
    given: {a0: 0x27e104763e6faa59, x3: 0xd99505a4a3a2aa59}
    run: c.movr x3, ->a1; prf [a0, a1.uw<<19], unused=30; xori zero, 3, ->a1
    expect: {a1: 3}
  - name: HL.PRF, SrcL
    given: {a1: 0xc875353ae9990e5f, x3: 0xf2f58f5d5c731f6b}
    run: c.movr x3, ->a0; hl.prf.l2 [a0, a1.uw<<8]; xori zero, 3, ->a0
    expect: {a0: 3}
  - name: HL.PRF, SrcR
    given: {a0: 0xf2f58f5d5c731f6b, x3: 0xc875353ae9990e5f}
    run: c.movr x3, ->a1; hl.prf.l2 [a0, a1.uw<<8]; xori zero, 3, ->a1
    expect: {a1: 3}
  - name: HL.PRF.A, SrcL
    given: {a0: -91, a1: 0xc580ff8d31777e5c, a2: -91, x3: 0x59644247d366015c}
    run: c.movr x3, ->a0; hl.prf.a.l3 [a0, a1.uw<<17], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x5964a536d01e015f, a2: 0x5964a536d01e015c}
  - name: HL.PRF.A, SrcR
    given: {a0: 0x59644247d366015c, a1: -91, a2: -91, x3: 0xc580ff8d31777e5c}
    run: c.movr x3, ->a1; hl.prf.a.l3 [a0, a1.uw<<17], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x5964a536d01e015f, a2: 0x5964a536d01e015c}
  - name: PRFI.U, SrcL
    given: {x3: 0x1cf274a70df918b0}
    run: c.movr x3, ->a0; prfi.u [a0, -0x60f], unused=8; xori zero, 3, ->a0
    expect: {a0: 3}
  - name: HL.PRFI.U, SrcL
    given: {x3: 0xeb501127f1ff0343}
    run: c.movr x3, ->a0; hl.prfi.u.l2 [a0, -0x3fae]; xori zero, 3, ->a0
    expect: {a0: 3}
  - name: HL.PRFI.UA, SrcL
    given: {a0: -91, a1: -91, x3: 0xd90abe19a70eacb0}
    run: c.movr x3, ->a0; hl.prfi.ua.l3 [a0, 0x77b2], ->a1; xori a1, 3, ->a0
    expect: {a0: 0xd90abe19a70f2461, a1: 0xd90abe19a70f2462}
  - name: C.MOVR, SrcL
    given: {a0: -91, a1: -91, x3: 0x9b207a1c05272210}
    run: c.movr x3, ->a0; c.movr a0, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x9b207a1c05272213, a1: 0x9b207a1c05272210}
  - name: C.SEXT.B, SrcL
    given: {a0: -91, x3: 0xa67e1621979f4e42}
    run: c.movr x3, ->a0; c.sext.b a0, ->t; xori t#1, 3, ->a0
    expect: {a0: 65, t: [66]}
  - name: C.SEXT.H, SrcL
    given: {a0: -91, x3: 0xad888877f54041c1}
    run: c.movr x3, ->a0; c.sext.h a0, ->t; xori t#1, 3, ->a0
    expect: {a0: 0x41c2, t: [0x41c1]}
  - name: C.SEXT.W, SrcL
    given: {a0: -91, x3: 0xf6cb243496b41f25}
    run: c.movr x3, ->a0; c.sext.w a0, ->t; xori t#1, 3, ->a0
    expect: {a0: 0xffffffff96b41f26, t: [0xffffffff96b41f25]}
  - name: C.ZEXT.B, SrcL
    given: {a0: -91, x3: 0xae8a85195e2a8e64}
    run: c.movr x3, ->a0; c.zext.b a0, ->t; xori t#1, 3, ->a0
    expect: {a0: 103, t: [100]}
  - name: C.ZEXT.H, SrcL
    given: {a0: -91, x3: 0xf26cf440b67b88d8}
    run: c.movr x3, ->a0; c.zext.h a0, ->t; xori t#1, 3, ->a0
    expect: {a0: 0x88db, t: [0x88d8]}
  - name: C.ZEXT.W, SrcL
    given: {a0: -91, x3: 0xf75e116738520fa8}
    run: c.movr x3, ->a0; c.zext.w a0, ->t; xori t#1, 3, ->a0
    expect: {a0: 0x38520fab, t: [0x38520fa8]}
  - name: MUL, SrcL
    given: {a0: -91, a1: 0x8509d4ac25ae72c1, a2: -91, x3: 0x8eb53aa4143ef107}
    run: c.movr x3, ->a0; mul a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xb353df09208ad444, a2: 0xb353df09208ad447}
  - name: MUL, SrcR
    given: {a0: 0x8eb53aa4143ef107, a1: -91, a2: -91, x3: 0x8509d4ac25ae72c1}
    run: c.movr x3, ->a1; mul a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xb353df09208ad444, a2: 0xb353df09208ad447}
  - name: HL.MUL, SrcL
    given: {a0: -91, a1: 0x4a4ba0197c0cd1d3, a2: -91, a3: -91, x3: 0x92d0cadeedc004d2}
    run: c.movr x3, ->a0; hl.mul a0, a1, ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0x4d9d15afab0b6b15, a2: 0x4d9d15afab0b6b16, a3: 0xe0501987804ff793}
  - name: HL.MUL, SrcR
    given: {a0: 0x92d0cadeedc004d2, a1: -91, a2: -91, a3: -91, x3: 0x4a4ba0197c0cd1d3}
    run: c.movr x3, ->a1; hl.mul a0, a1, ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xe0501987804ff790, a2: 0x4d9d15afab0b6b16, a3: 0xe0501987804ff793}
  - name: MULU, SrcL
    given: {a0: -91, a1: 0x956c17459a5bbc87, a2: -91, x3: 0x96fedcac7d158961}
    run: c.movr x3, ->a0; mulu a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xf163442f6b9ae24, a2: 0xf163442f6b9ae27}
  - name: MULU, SrcR
    given: {a0: 0x96fedcac7d158961, a1: -91, a2: -91, x3: 0x956c17459a5bbc87}
    run: c.movr x3, ->a1; mulu a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xf163442f6b9ae24, a2: 0xf163442f6b9ae27}
  - name: HL.MULU, SrcL
    given: {a0: -91, a1: 0x9a6cb8797ede22f5, a2: -91, a3: -91, x3: 0xc6fb417f601cb74f}
    run: c.movr x3, ->a0; hl.mulu a0, a1, ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0x37938121a455ec98, a2: 0x37938121a455ec9b, a3: 0x7807a6c947ffa7f7}
  - name: HL.MULU, SrcR
    given: {a0: 0xc6fb417f601cb74f, a1: -91, a2: -91, a3: -91, x3: 0x9a6cb8797ede22f5}
    run: c.movr x3, ->a1; hl.mulu a0, a1, ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x7807a6c947ffa7f4, a2: 0x37938121a455ec9b, a3: 0x7807a6c947ffa7f7}
  - name: MULW, SrcL
    given: {a0: -91, a1: 0xb3677f7bf22442a7, a2: -91, x3: 0x6671b8b8e78a5161}
    run: c.movr x3, ->a0; mulw a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xffffffffd7da1844, a2: 0xffffffffd7da1847}
  - name: MULW, SrcR
    given: {a0: 0x6671b8b8e78a5161, a1: -91, a2: -91, x3: 0xb3677f7bf22442a7}
    run: c.movr x3, ->a1; mulw a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xffffffffd7da1844, a2: 0xffffffffd7da1847}
  - name: MULUW, SrcL
    given: {a0: -91, a1: 0x5d161aa8dda4e99, a2: -91, x3: 0x828c62e6f39aa1c2}
    run: c.movr x3, ->a0; muluw a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x4de7c8f1, a2: 0x4de7c8f2}
  - name: MULUW, SrcR
    given: {a0: 0x828c62e6f39aa1c2, a1: -91, a2: -91, x3: 0x5d161aa8dda4e99}
    run: c.movr x3, ->a1; muluw a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x4de7c8f1, a2: 0x4de7c8f2}
  - name: MADD, SrcL
    given: {a0: -91, a1: 0x51a93bcd76b1b685, a2: 0x4878cdb992d2aaf5, a3: -91, x3: 0x67be00e53364a8e9}
    run: c.movr x3, ->a0; madd a0, a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0x1c551b60054d1201, a3: 0x1c551b60054d1202}
  - name: MADD, SrcR
    given: {a0: 0x67be00e53364a8e9, a1: -91, a2: 0x4878cdb992d2aaf5, a3: -91, x3: 0x51a93bcd76b1b685}
    run: c.movr x3, ->a1; madd a0, a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0x1c551b60054d1201, a3: 0x1c551b60054d1202}
  - name: MADD, SrcD
    given: {a0: 0x67be00e53364a8e9, a1: 0x51a93bcd76b1b685, a2: -91, a3: -91, x3: 0x4878cdb992d2aaf5}
    run: c.movr x3, ->a2; madd a0, a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0x1c551b60054d1201, a3: 0x1c551b60054d1202}
  - name: HL.MADD, SrcL
    given: {a0: -91, a1: 0xcc7f36373d6f41a0, a2: 0xaf3578c18dc249b0, a3: -91, a4: -91, x3: 0x5386f6f120ed6ec0}
    run: c.movr x3, ->a0; hl.madd a0, a1, a2, ->a3, a4; xori a3, 3, ->a0
    expect: {a0: 0xc9482e69308641b3, a3: 0xc9482e69308641b0, a4: 0xef32177c05107bd0}
  - name: HL.MADD, SrcR
    given: {a0: 0x5386f6f120ed6ec0, a1: -91, a2: 0xaf3578c18dc249b0, a3: -91, a4: -91, x3: 0xcc7f36373d6f41a0}
    run: c.movr x3, ->a1; hl.madd a0, a1, a2, ->a3, a4; xori a4, 3, ->a1
    expect: {a1: 0xef32177c05107bd3, a3: 0xc9482e69308641b0, a4: 0xef32177c05107bd0}
  - name: HL.MADD, SrcD
    given: {a0: 0x5386f6f120ed6ec0, a1: 0xcc7f36373d6f41a0, a2: -91, a3: -91, a4: -91, x3: 0xaf3578c18dc249b0}
    run: c.movr x3, ->a2; hl.madd a0, a1, a2, ->a3, a4; xori a3, 3, ->a2
    expect: {a2: 0xc9482e69308641b3, a3: 0xc9482e69308641b0, a4: 0xef32177c05107bd0}
  - name: MADDW, SrcL
    given: {a0: -91, a1: 0xb94d0431bc0865ba, a2: 0xb1a1a0139e28840c, a3: -91, x3: 0xb44ffb1ce792610e}
    run: c.movr x3, ->a0; maddw a0, a1, a2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0xffffffffef3d8e3b, a3: 0xffffffffef3d8e38}
  - name: MADDW, SrcR
    given: {a0: 0xb44ffb1ce792610e, a1: -91, a2: 0xb1a1a0139e28840c, a3: -91, x3: 0xb94d0431bc0865ba}
    run: c.movr x3, ->a1; maddw a0, a1, a2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0xffffffffef3d8e3b, a3: 0xffffffffef3d8e38}
  - name: MADDW, SrcD
    given: {a0: 0xb44ffb1ce792610e, a1: 0xb94d0431bc0865ba, a2: -91, a3: -91, x3: 0xb1a1a0139e28840c}
    run: c.movr x3, ->a2; maddw a0, a1, a2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0xffffffffef3d8e3b, a3: 0xffffffffef3d8e38}
  - name: HL.MADDW, SrcL
    given: {a0: -91, a1: 0xe8bd6813c7f47fea, a2: 0xe2c945da1d072ae1, a3: -91, a4: -91, x3: 0xae1e10778f76c1f1}
    run: c.movr x3, ->a0; hl.maddw a0, a1, a2, ->a3, a4; xori a3, 3, ->a0
    expect: {a0: 0x5a7f0028, a3: 0x5a7f002b, a4: 0x18a313c7}
  - name: HL.MADDW, SrcR
    given: {a0: 0xae1e10778f76c1f1, a1: -91, a2: 0xe2c945da1d072ae1, a3: -91, a4: -91, x3: 0xe8bd6813c7f47fea}
    run: c.movr x3, ->a1; hl.maddw a0, a1, a2, ->a3, a4; xori a4, 3, ->a1
    expect: {a1: 0x18a313c4, a3: 0x5a7f002b, a4: 0x18a313c7}
  - name: HL.MADDW, SrcD
    given: {a0: 0xae1e10778f76c1f1, a1: 0xe8bd6813c7f47fea, a2: -91, a3: -91, a4: -91, x3: 0xe2c945da1d072ae1}
    run: c.movr x3, ->a2; hl.maddw a0, a1, a2, ->a3, a4; xori a3, 3, ->a2
    expect: {a2: 0x5a7f0028, a3: 0x5a7f002b, a4: 0x18a313c7}
  - name: DIV, SrcL
    given: {a0: -91, a1: 0x49fb, a2: -91, x3: 0xa381708bec394497}
    run: c.movr x3, ->a0; div a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xfffebfef5ab64b5e, a2: 0xfffebfef5ab64b5d}
  - name: DIV, SrcR
    given: {a0: 0xa381708bec394497, a1: -91, a2: -91, x3: 0x49fb}
    run: c.movr x3, ->a1; div a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xfffebfef5ab64b5e, a2: 0xfffebfef5ab64b5d}
  - name: HL.DIV, SrcL
    given: {a0: -91, a1: 0x5991, a2: -91, a3: -91, x3: 0xe92ed9fafbfd0d8}
    run: c.movr x3, ->a0; hl.div a0, a1, ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0x29a7cb07bc05, a2: 0x29a7cb07bc06, a3: 0x3b72}
  - name: HL.DIV, SrcR
    given: {a0: 0xe92ed9fafbfd0d8, a1: -91, a2: -91, a3: -91, x3: 0x5991}
    run: c.movr x3, ->a1; hl.div a0, a1, ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x3b71, a2: 0x29a7cb07bc06, a3: 0x3b72}
  - name: DIVU, SrcL
    given: {a0: -91, a1: 0x5f6d, a2: -91, x3: 0xca8b44f4c58fdafc}
    run: c.movr x3, ->a0; divu a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x21f5e1547fa62, a2: 0x21f5e1547fa61}
  - name: DIVU, SrcR
    given: {a0: 0xca8b44f4c58fdafc, a1: -91, a2: -91, x3: 0x5f6d}
    run: c.movr x3, ->a1; divu a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x21f5e1547fa62, a2: 0x21f5e1547fa61}
  - name: HL.DIVU, SrcL
    given: {a0: -91, a1: 0x5cc3, a2: -91, a3: -91, x3: 0x32176c2ce5306902}
    run: c.movr x3, ->a0; hl.divu a0, a1, ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0x8a3d8eb566fe, a2: 0x8a3d8eb566fd, a3: 0xa4b}
  - name: HL.DIVU, SrcR
    given: {a0: 0x32176c2ce5306902, a1: -91, a2: -91, a3: -91, x3: 0x5cc3}
    run: c.movr x3, ->a1; hl.divu a0, a1, ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xa48, a2: 0x8a3d8eb566fd, a3: 0xa4b}
  - name: DIVW, SrcL
    given: {a0: -91, a1: 0x6193, a2: -91, x3: 0xf26724252a94b6ef}
    run: c.movr x3, ->a0; divw a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x6fb4, a2: 0x6fb7}
  - name: DIVW, SrcR
    given: {a0: 0xf26724252a94b6ef, a1: -91, a2: -91, x3: 0x6193}
    run: c.movr x3, ->a1; divw a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x6fb4, a2: 0x6fb7}
  - name: HL.DIVW, SrcL
    given: {a0: -91, a1: 0x509c, a2: -91, a3: -91, x3: 0x44caf30db7b340e}
    run: c.movr x3, ->a0; hl.divw a0, a1, ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xffffffffffff8c04, a2: 0xffffffffffff8c07, a3: 0xffffffffffffafca}
  - name: HL.DIVW, SrcR
    given: {a0: 0x44caf30db7b340e, a1: -91, a2: -91, a3: -91, x3: 0x509c}
    run: c.movr x3, ->a1; hl.divw a0, a1, ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xffffffffffffafc9, a2: 0xffffffffffff8c07, a3: 0xffffffffffffafca}
  - name: DIVUW, SrcL
    given: {a0: -91, a1: 0x7ba5, a2: -91, x3: 0x5f3e80940e8062c}
    run: c.movr x3, ->a0; divuw a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x8661, a2: 0x8662}
  - name: DIVUW, SrcR
    given: {a0: 0x5f3e80940e8062c, a1: -91, a2: -91, x3: 0x7ba5}
    run: c.movr x3, ->a1; divuw a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x8661, a2: 0x8662}
  - name: HL.DIVUW, SrcL
    given: {a0: -91, a1: 0x55c2, a2: -91, a3: -91, x3: 0xbf8b222f1baf9be2}
    run: c.movr x3, ->a0; hl.divuw a0, a1, ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0x52a6, a2: 0x52a5, a3: 0x31d8}
  - name: HL.DIVUW, SrcR
    given: {a0: 0xbf8b222f1baf9be2, a1: -91, a2: -91, a3: -91, x3: 0x55c2}
    run: c.movr x3, ->a1; hl.divuw a0, a1, ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x31db, a2: 0x52a5, a3: 0x31d8}
  - name: REM, SrcL
    given: {a0: -91, a1: 0x57d5, a2: -91, x3: 0x6f8c0ae23bb642b9}
    run: c.movr x3, ->a0; rem a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x42a0, a2: 0x42a3}
  - name: REM, SrcR
    given: {a0: 0x6f8c0ae23bb642b9, a1: -91, a2: -91, x3: 0x57d5}
    run: c.movr x3, ->a1; rem a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x42a0, a2: 0x42a3}
  - name: HL.REM, SrcL
    given: {a0: -91, a1: 0x785e, a2: -91, a3: -91, x3: 0x9608d79a5032792c}
    run: c.movr x3, ->a0; hl.rem a0, a1, ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xffffffffffffc5e5, a2: 0xffffffffffffc5e6, a3: 0xffff1ea1451758cd}
  - name: HL.REM, SrcR
    given: {a0: 0x9608d79a5032792c, a1: -91, a2: -91, a3: -91, x3: 0x785e}
    run: c.movr x3, ->a1; hl.rem a0, a1, ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xffff1ea1451758ce, a2: 0xffffffffffffc5e6, a3: 0xffff1ea1451758cd}
  - name: REMU, SrcL
    given: {a0: -91, a1: 0x578e, a2: -91, x3: 0x3723c7663cd0a256}
    run: c.movr x3, ->a0; remu a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x3729, a2: 0x372a}
  - name: REMU, SrcR
    given: {a0: 0x3723c7663cd0a256, a1: -91, a2: -91, x3: 0x578e}
    run: c.movr x3, ->a1; remu a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x3729, a2: 0x372a}
  - name: HL.REMU, SrcL
    given: {a0: -91, a1: 0x61e5, a2: -91, a3: -91, x3: 0xd169d81e38c311e}
    run: c.movr x3, ->a0; hl.remu a0, a1, ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0x52f, a2: 0x52c, a3: 0x223a0eb5650a}
  - name: HL.REMU, SrcR
    given: {a0: 0xd169d81e38c311e, a1: -91, a2: -91, a3: -91, x3: 0x61e5}
    run: c.movr x3, ->a1; hl.remu a0, a1, ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x223a0eb56509, a2: 0x52c, a3: 0x223a0eb5650a}
  - name: REMW, SrcL
    given: {a0: -91, a1: 0x6005, a2: -91, x3: 0xdee9c127ddfb90b2}
    run: c.movr x3, ->a0; remw a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xffffffffffffb624, a2: 0xffffffffffffb627}
  - name: REMW, SrcR
    given: {a0: 0xdee9c127ddfb90b2, a1: -91, a2: -91, x3: 0x6005}
    run: c.movr x3, ->a1; remw a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xffffffffffffb624, a2: 0xffffffffffffb627}
  - name: HL.REMW, SrcL
    given: {a0: -91, a1: 0x7a42, a2: -91, a3: -91, x3: 0x2564734e5d4d5209}
    run: c.movr x3, ->a0; hl.remw a0, a1, ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0x27ce, a2: 0x27cd, a3: 0xc35e}
  - name: HL.REMW, SrcR
    given: {a0: 0x2564734e5d4d5209, a1: -91, a2: -91, a3: -91, x3: 0x7a42}
    run: c.movr x3, ->a1; hl.remw a0, a1, ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xc35d, a2: 0x27cd, a3: 0xc35e}
  - name: REMUW, SrcL
    given: {a0: -91, a1: 0x5eca, a2: -91, x3: 0xe0f477a3b875471f}
    run: c.movr x3, ->a0; remuw a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x864, a2: 0x867}
  - name: REMUW, SrcR
    given: {a0: 0xe0f477a3b875471f, a1: -91, a2: -91, x3: 0x5eca}
    run: c.movr x3, ->a1; remuw a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x864, a2: 0x867}
  - name: HL.REMUW, SrcL
    given: {a0: -91, a1: 0x5d66, a2: -91, a3: -91, x3: 0xeb9db7dc5b42d7a2}
    run: c.movr x3, ->a0; hl.remuw a0, a1, ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0x1949, a2: 0x194a, a3: 0xfa24}
  - name: HL.REMUW, SrcR
    given: {a0: 0xeb9db7dc5b42d7a2, a1: -91, a2: -91, a3: -91, x3: 0x5d66}
    run: c.movr x3, ->a1; hl.remuw a0, a1, ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0xfa27, a2: 0x194a, a3: 0xfa24}
  - name: HL.MIADD, SrcL
    given: {a0: -91, a1: 0xffab91f4cd9f3437, a2: -91, x3: 0x26451ae96e4bbf11}
    run: c.movr x3, ->a0; hl.miadd a0, a1, 0x5ac7f, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x1c3b019e6c6e9a59, a2: 0x1c3b019e6c6e9a5a}
  - name: HL.MIADD, SrcR
    given: {a0: 0x26451ae96e4bbf11, a1: -91, a2: -91, x3: 0xffab91f4cd9f3437}
    run: c.movr x3, ->a1; hl.miadd a0, a1, 0x5ac7f, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x1c3b019e6c6e9a59, a2: 0x1c3b019e6c6e9a5a}
  - name: HL.MISUB, SrcL
    given: {a0: -91, a1: 0xceaffaac48c83451, a2: -91, x3: 0x59c7017b83a650fd}
    run: c.movr x3, ->a0; hl.misub a0, a1, 0x696dc, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xbda0ee166f0be562, a2: 0xbda0ee166f0be561}
  - name: HL.MISUB, SrcR
    given: {a0: 0x59c7017b83a650fd, a1: -91, a2: -91, x3: 0xceaffaac48c83451}
    run: c.movr x3, ->a1; hl.misub a0, a1, 0x696dc, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xbda0ee166f0be562, a2: 0xbda0ee166f0be561}
  - name: CSEL, SrcP
    given: {a0: -91, a1: 0xacc29d632ff7f23f, a2: 0xde0be41afcde05a7, a3: -91}
    run: c.movr x3, ->a0; csel a0, a1, a2.alias2, ->a3; xori a3, 3, ->a0
    expect: {a0: 0xde0be41afcde05a4, a3: 0xde0be41afcde05a7}
  - name: CSEL, SrcL
    given: {a2: 0xde0be41afcde05a7, a3: -91, x3: 0xacc29d632ff7f23f}
    run: c.movr x3, ->a1; csel a0, a1, a2.alias2, ->a3; xori a3, 3, ->a1
    expect: {a1: 0xde0be41afcde05a4, a3: 0xde0be41afcde05a7}
  - name: CSEL, SrcR
    given: {a1: 0xacc29d632ff7f23f, a2: -91, a3: -91, x3: 0xde0be41afcde05a7}
    run: c.movr x3, ->a2; csel a0, a1, a2.alias2, ->a3; xori a3, 3, ->a2
    expect: {a2: 0xde0be41afcde05a4, a3: 0xde0be41afcde05a7}
  - name: SRL, SrcL
    given: {a0: -91, a1: 0x2c3c255887259429, a2: -91, x3: 0x9fda805565b814e5}
    run: c.movr x3, ->a0; srl a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0x4fed43, a2: 0x4fed40}
  - name: SRL, SrcR
    given: {a0: 0x9fda805565b814e5, a1: -91, a2: -91, x3: 0x2c3c255887259429}
    run: c.movr x3, ->a1; srl a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0x4fed43, a2: 0x4fed40}
  - name: SRLI, SrcL
    given: {a0: -91, a1: -91, x3: 0xa0a0d557ad3ed065}
    run: c.movr x3, ->a0; srli a0, 1, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x50506aabd69f6831, a1: 0x50506aabd69f6832}
  - name: SRLW, SrcL
    given: {a0: -91, a1: 0x221c69655f8f74ee, a2: -91, x3: 0x34483d043bd6f44b}
    run: c.movr x3, ->a0; srlw a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xef58, a2: 0xef5b}
  - name: SRLW, SrcR
    given: {a0: 0x34483d043bd6f44b, a1: -91, a2: -91, x3: 0x221c69655f8f74ee}
    run: c.movr x3, ->a1; srlw a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xef58, a2: 0xef5b}
  - name: SRLIW, SrcL
    given: {a0: -91, a1: -91, x3: 0xdf8891b6d8c2eefb}
    run: c.movr x3, ->a0; srliw a0, 6, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x3630bb8, a1: 0x3630bbb}
  - name: SRA, SrcL
    given: {a0: -91, a1: 0xec9cae484e6c89f, a2: -91, x3: 0xf266353283f94da8}
    run: c.movr x3, ->a0; sra a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xffffffffe4cc6a66, a2: 0xffffffffe4cc6a65}
  - name: SRA, SrcR
    given: {a0: 0xf266353283f94da8, a1: -91, a2: -91, x3: 0xec9cae484e6c89f}
    run: c.movr x3, ->a1; sra a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xffffffffe4cc6a66, a2: 0xffffffffe4cc6a65}
  - name: SRAI, SrcL
    given: {a0: -91, a1: -91, x3: 0xbc2d78a9315683b9}
    run: c.movr x3, ->a0; srai a0, 32, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xffffffffbc2d78aa, a1: 0xffffffffbc2d78a9}
  - name: SRAW, SrcL
    given: {a0: -91, a1: 0xfa893a9555e68847, a2: -91, x3: 0x1ac0504ef6fdfcf1}
    run: c.movr x3, ->a0; sraw a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xffffffffffedfbfa, a2: 0xffffffffffedfbf9}
  - name: SRAW, SrcR
    given: {a0: 0x1ac0504ef6fdfcf1, a1: -91, a2: -91, x3: 0xfa893a9555e68847}
    run: c.movr x3, ->a1; sraw a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xffffffffffedfbfa, a2: 0xffffffffffedfbf9}
  - name: SRAIW, SrcL
    given: {a0: -91, a1: -91, x3: 0xa15ffe0b9ad530c3}
    run: c.movr x3, ->a0; sraiw a0, 5, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xfffffffffcd6a985, a1: 0xfffffffffcd6a986}
  - name: SLL, SrcL
    given: {a0: -91, a1: 0xef54a748168e6be5, a2: -91, x3: 0x39ab14650d2b1640}
    run: c.movr x3, ->a0; sll a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xa562c80000000003, a2: 0xa562c80000000000}
  - name: SLL, SrcR
    given: {a0: 0x39ab14650d2b1640, a2: -91, x3: 0xef54a748168e6be5}
    run: c.movr x3, ->a1; sll a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xa562c80000000003, a2: 0xa562c80000000000}
  - name: SLLI, SrcL
    given: {a0: -91, a1: -91, x3: 0x135f1cf1bafa8fc0}
    run: c.movr x3, ->a0; slli a0, 57, ->a1; xori a1, 3, ->a0
    expect: {a0: 0x8000000000000003, a1: 0x8000000000000000}
  - name: SLLW, SrcL
    given: {a0: -91, a1: 0xc317c0cc51ff4ccc, a2: -91, x3: 0xe4a1b057e799abf2}
    run: c.movr x3, ->a0; sllw a0, a1, ->a2; xori a2, 3, ->a0
    expect: {a0: 0xffffffff9abf2003, a2: 0xffffffff9abf2000}
  - name: SLLW, SrcR
    given: {a0: 0xe4a1b057e799abf2, a1: -91, a2: -91, x3: 0xc317c0cc51ff4ccc}
    run: c.movr x3, ->a1; sllw a0, a1, ->a2; xori a2, 3, ->a1
    expect: {a1: 0xffffffff9abf2003, a2: 0xffffffff9abf2000}
  - name: SLLIW, SrcL
    given: {a0: -91, a1: -91, x3: 0x2bed2898f658bbb6}
    run: c.movr x3, ->a0; slliw a0, 29, ->a1; xori a1, 3, ->a0
    expect: {a0: 0xffffffffc0000003, a1: 0xffffffffc0000000}
  - name: HL.CCAT, SrcL
    given: {a0: -91, a1: 0x6ee4bf8de09c859c, a2: -91, a3: -91, x3: 0xf56893771c9a30df}
    run: c.movr x3, ->a0; hl.ccat a0, a1, 6, ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0x7dbb92fe37827215, a2: 0x7dbb92fe37827216, a3: 0x3d5a24ddc7268c3}
  - name: HL.CCAT, SrcR
    given: {a0: 0xf56893771c9a30df, a1: -91, a2: -91, a3: -91, x3: 0x6ee4bf8de09c859c}
    run: c.movr x3, ->a1; hl.ccat a0, a1, 6, ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x3d5a24ddc7268c0, a2: 0x7dbb92fe37827216, a3: 0x3d5a24ddc7268c3}
  - name: HL.CCATW, SrcL
    given: {a0: -91, a1: 0xb053adfcb0a5d7ba, a2: -91, a3: -91, x3: 0x1c389b04f03f44e9}
    run: c.movr x3, ->a0; hl.ccatw a0, a1, 11, ->a2, a3; xori a2, 3, ->a0
    expect: {a0: 0xffffffff9d3614b9, a2: 0xffffffff9d3614ba, a3: 0x1e07e8}
  - name: HL.CCATW, SrcR
    given: {a0: 0x1c389b04f03f44e9, a1: -91, a2: -91, a3: -91, x3: 0xb053adfcb0a5d7ba}
    run: c.movr x3, ->a1; hl.ccatw a0, a1, 11, ->a2, a3; xori a3, 3, ->a1
    expect: {a1: 0x1e07eb, a2: 0xffffffff9d3614ba, a3: 0x1e07e8}
  - name: SB, SrcD
    given: {a0: -91, a1: 0x8af, a2: 15, x3: 0xf1325289164decce, memory: {0x8be: 53}}
    run: c.movr x3, ->a0; sb a0, [a1, a2]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x8be: ce}}
  - name: SB, SrcL
    given: {a0: 0xf1325289164decce, a1: -91, a2: 15, x3: 0x8af, memory: {0x8be: 53}}
    run: c.movr x3, ->a1; sb a0, [a1, a2]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x8be: ce}}
  - name: SB, SrcR
    given: {a0: 0xf1325289164decce, a1: 0x8af, a2: -91, x3: 15, memory: {0x8be: 53}}
    run: c.movr x3, ->a2; sb a0, [a1, a2]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x8be: ce}}
  - name: SH, SrcD
    given: {a0: -91, a1: 0x682, a2: -11, x3: 0xa453d6f8cb056d84, memory: {0x66c: 854f}}
    run: c.movr x3, ->a0; sh a0, [a1, a2<<1]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x66c: 846d}}
  - name: SH, SrcL
    given: {a0: 0xa453d6f8cb056d84, a1: -91, a2: -11, x3: 0x682, memory: {0x66c: 854f}}
    run: c.movr x3, ->a1; sh a0, [a1, a2<<1]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x66c: 846d}}
  - name: SH, SrcR
    given: {a0: 0xa453d6f8cb056d84, a1: 0x682, a2: -91, x3: -11, memory: {0x66c: 854f}}
    run: c.movr x3, ->a2; sh a0, [a1, a2<<1]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x66c: 846d}}
  - name: SH.U, SrcD
    given: {a0: -91, a1: 0x4b9, a2: 1, x3: 0xff8b44a1a5b5947f, memory: {0x4ba: 9367}}
    run: c.movr x3, ->a0; sh.u a0, [a1, a2]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x4ba: 7f94}}
  - name: SH.U, SrcL
    given: {a0: 0xff8b44a1a5b5947f, a1: -91, a2: 1, x3: 0x4b9, memory: {0x4ba: 9367}}
    run: c.movr x3, ->a1; sh.u a0, [a1, a2]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x4ba: 7f94}}
  - name: SH.U, SrcR
    given: {a0: 0xff8b44a1a5b5947f, a1: 0x4b9, a2: -91, x3: 1, memory: {0x4ba: 9367}}
    run: c.movr x3, ->a2; sh.u a0, [a1, a2]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x4ba: 7f94}}
  - name: SW, SrcD
    given: {a0: -91, a1: 0x8ec, a2: 5, x3: 0xb3e3642c528f624c, memory: {0x900: e5a5f711}}
    run: c.movr x3, ->a0; sw a0, [a1, a2<<2]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x900: 4c628f52}}
  - name: SW, SrcL
    given: {a0: 0xb3e3642c528f624c, a1: -91, a2: 5, x3: 0x8ec, memory: {0x900: e5a5f711}}
    run: c.movr x3, ->a1; sw a0, [a1, a2<<2]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x900: 4c628f52}}
  - name: SW, SrcR
    given: {a0: 0xb3e3642c528f624c, a1: 0x8ec, a2: -91, x3: 5, memory: {0x900: e5a5f711}}
    run: c.movr x3, ->a2; sw a0, [a1, a2<<2]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x900: 4c628f52}}
  - name: SW.U, SrcD
    given: {a0: -91, a1: 0x44f, a2: -15, x3: 0xc5105b59ada02962, memory: {0x440: 212dd752}}
    run: c.movr x3, ->a0; sw.u a0, [a1, a2]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x440: 6229a0ad}}
  - name: SW.U, SrcL
    given: {a0: 0xc5105b59ada02962, a1: -91, a2: -15, x3: 0x44f, memory: {0x440: 212dd752}}
    run: c.movr x3, ->a1; sw.u a0, [a1, a2]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x440: 6229a0ad}}
  - name: SW.U, SrcR
    given: {a0: 0xc5105b59ada02962, a1: 0x44f, a2: -91, x3: -15, memory: {0x440: 212dd752}}
    run: c.movr x3, ->a2; sw.u a0, [a1, a2]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x440: 6229a0ad}}
  - name: SD, SrcD
    given: {a0: -91, a1: 0x688, a2: 8, x3: 0x98745c78f3b92c5, memory: {0x6c8: c31693ca8816afb4}}
    run: c.movr x3, ->a0; sd a0, [a1, a2<<3]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x6c8: c5923b8fc7458709}}
  - name: SD, SrcL
    given: {a0: 0x98745c78f3b92c5, a1: -91, a2: 8, x3: 0x688, memory: {0x6c8: c31693ca8816afb4}}
    run: c.movr x3, ->a1; sd a0, [a1, a2<<3]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x6c8: c5923b8fc7458709}}
  - name: SD, SrcR
    given: {a0: 0x98745c78f3b92c5, a1: 0x688, a2: -91, x3: 8, memory: {0x6c8: c31693ca8816afb4}}
    run: c.movr x3, ->a2; sd a0, [a1, a2<<3]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x6c8: c5923b8fc7458709}}
  - name: SD.U, SrcD
    given: {a0: -91, a1: 0x97a, a2: -10, x3: 0xf1ec93f0b36d67fb, memory: {0x970: bdc74e1d31e9c372}}
    run: c.movr x3, ->a0; sd.u a0, [a1, a2]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x970: fb676db3f093ecf1}}
  - name: SD.U, SrcL
    given: {a0: 0xf1ec93f0b36d67fb, a1: -91, a2: -10, x3: 0x97a, memory: {0x970: bdc74e1d31e9c372}}
    run: c.movr x3, ->a1; sd.u a0, [a1, a2]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x970: fb676db3f093ecf1}}
  - name: SD.U, SrcR
    given: {a0: 0xf1ec93f0b36d67fb, a1: 0x97a, a2: -91, x3: -10, memory: {0x970: bdc74e1d31e9c372}}
    run: c.movr x3, ->a2; sd.u a0, [a1, a2]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x970: fb676db3f093ecf1}}
  - name: SBI, SrcL
    given: {a0: -91, a1: 0x49f, x3: 0x38dc8a5c482f6e32, memory: {0x4a9: 4d}}
    run: c.movr x3, ->a0; sbi a0, [a1, 10]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x4a9: 32}}
  - name: SBI, SrcR
    given: {a0: 0x38dc8a5c482f6e32, a1: -91, x3: 0x49f, memory: {0x4a9: 4d}}
    run: c.movr x3, ->a1; sbi a0, [a1, 10]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x4a9: 32}}
  - name: SHI, SrcL
    given: {a0: -91, a1: 0x9d2, x3: 0x6aa0da99e9b9e9fc, memory: {0x9d4: c3a5}}
    run: c.movr x3, ->a0; shi a0, [a1, 1]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x9d4: fce9}}
  - name: SHI, SrcR
    given: {a0: 0x6aa0da99e9b9e9fc, a1: -91, x3: 0x9d2, memory: {0x9d4: c3a5}}
    run: c.movr x3, ->a1; shi a0, [a1, 1]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x9d4: fce9}}
  - name: SHI.U, SrcL
    given: {a0: -91, a1: 0x6e5, x3: 0x64da85a6487a0bb7, memory: {0x6d8: 2f6a}}
    run: c.movr x3, ->a0; shi.u a0, [a1, -13]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x6d8: b70b}}
  - name: SHI.U, SrcR
    given: {a0: 0x64da85a6487a0bb7, a1: -91, x3: 0x6e5, memory: {0x6d8: 2f6a}}
    run: c.movr x3, ->a1; shi.u a0, [a1, -13]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x6d8: b70b}}
  - name: SWI, SrcL
    given: {a0: -91, a1: 0x694, x3: 0xcd0bff2a889078e8, memory: {0x69c: b3e37124}}
    run: c.movr x3, ->a0; swi a0, [a1, 2]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x69c: e8789088}}
  - name: SWI, SrcR
    given: {a0: 0xcd0bff2a889078e8, a1: -91, x3: 0x694, memory: {0x69c: b3e37124}}
    run: c.movr x3, ->a1; swi a0, [a1, 2]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x69c: e8789088}}
  - name: SWI.U, SrcL
    given: {a0: -91, a1: 0xa38, x3: 0x9eaf7bb2d3800c28, memory: {0xa40: 2b87f71f}}
    run: c.movr x3, ->a0; swi.u a0, [a1, 8]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xa40: 280c80d3}}
  - name: SWI.U, SrcR
    given: {a0: 0x9eaf7bb2d3800c28, a1: -91, x3: 0xa38, memory: {0xa40: 2b87f71f}}
    run: c.movr x3, ->a1; swi.u a0, [a1, 8]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xa40: 280c80d3}}
  - name: SDI, SrcL
    given: {a0: -91, a1: 0x9c8, x3: 0xcb1e0451e1c97e53, memory: {0xa00: 597659622094473d}}
    run: c.movr x3, ->a0; sdi a0, [a1, 7]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xa00: 537ec9e151041ecb}}
  - name: SDI, SrcR
    given: {a0: 0xcb1e0451e1c97e53, a1: -91, x3: 0x9c8, memory: {0xa00: 597659622094473d}}
    run: c.movr x3, ->a1; sdi a0, [a1, 7]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xa00: 537ec9e151041ecb}}
  - name: SDI.U, SrcL
    given: {a0: -91, a1: 0x47a, x3: 0x6673189ce04fbf5c, memory: {0x488: 35e0540c854ca7b7}}
    run: c.movr x3, ->a0; sdi.u a0, [a1, 14]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x488: 5cbf4fe09c187366}}
  - name: SDI.U, SrcR
    given: {a0: 0x6673189ce04fbf5c, a1: -91, x3: 0x47a, memory: {0x488: 35e0540c854ca7b7}}
    run: c.movr x3, ->a1; sdi.u a0, [a1, 14]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x488: 5cbf4fe09c187366}}
  - name: SB.PCR, SrcL
    given: {a0: -91, x3: 0xe44a3bc5ee4b4057, memory: {0x664: dd}}
    run: c.movr x3, ->a0; sb.pcr a0, [0x159]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x664: 57}}
  - name: SH.PCR, SrcL
    given: {a0: -91, x3: 0xc847f163e9810075, memory: {0x4b0: 4975}}
    run: c.movr x3, ->a0; sh.pcr a0, [236]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x4b0: 7500}}
  - name: SW.PCR, SrcL
    given: {a0: -91, x3: 0xb601e89434233bd0, memory: {0xa64: d5eaff26}}
    run: c.movr x3, ->a0; sw.pcr a0, [0x259]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xa64: d03b2334}}
  - name: SD.PCR, SrcL
    given: {a0: -91, x3: 0x187d3e07184e94b4, memory: {0x700: 2515c60b9a4a3482}}
    run: c.movr x3, ->a0; sd.pcr a0, [0x180]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x700: b4944e18073e7d18}}
  - name: HL.SBI, SrcD
    given: {a0: -91, a1: 0xa12, x3: 0xaaa77291316b0963, memory: {0xa13: 1d}}
    run: c.movr x3, ->a0; hl.sbi a0, [a1, 1]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xa13: 63}}
  - name: HL.SBI, SrcR
    given: {a0: 0xaaa77291316b0963, a1: -91, x3: 0xa12, memory: {0xa13: 1d}}
    run: c.movr x3, ->a1; hl.sbi a0, [a1, 1]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xa13: 63}}
  - name: HL.SHI, SrcD
    given: {a0: -91, a1: 0x812, x3: 0xd148bfc8db9a4a58, memory: {0x80c: 8309}}
    run: c.movr x3, ->a0; hl.shi a0, [a1, -3]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x80c: 584a}}
  - name: HL.SHI, SrcR
    given: {a0: 0xd148bfc8db9a4a58, a1: -91, x3: 0x812, memory: {0x80c: 8309}}
    run: c.movr x3, ->a1; hl.shi a0, [a1, -3]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x80c: 584a}}
  - name: HL.SHI.U, SrcD
    given: {a0: -91, a1: 0x83b, x3: 0x44bce2cc93b53c97, memory: {0x834: 7511}}
    run: c.movr x3, ->a0; hl.shi.u a0, [a1, -7]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x834: 973c}}
  - name: HL.SHI.U, SrcR
    given: {a0: 0x44bce2cc93b53c97, a1: -91, x3: 0x83b, memory: {0x834: 7511}}
    run: c.movr x3, ->a1; hl.shi.u a0, [a1, -7]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x834: 973c}}
  - name: HL.SWI, SrcD
    given: {a0: -91, a1: 0xb1c, x3: 0xbf7109b4399a4c89, memory: {0xae4: 53a7c06a}}
    run: c.movr x3, ->a0; hl.swi a0, [a1, -14]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xae4: 894c9a39}}
  - name: HL.SWI, SrcR
    given: {a0: 0xbf7109b4399a4c89, a1: -91, x3: 0xb1c, memory: {0xae4: 53a7c06a}}
    run: c.movr x3, ->a1; hl.swi a0, [a1, -14]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xae4: 894c9a39}}
  - name: HL.SWI.U, SrcD
    given: {a0: -91, a1: 0x5e9, x3: 0x120baab238721519, memory: {0x5f4: 1d4fbb2e}}
    run: c.movr x3, ->a0; hl.swi.u a0, [a1, 11]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x5f4: 19157238}}
  - name: HL.SWI.U, SrcR
    given: {a0: 0x120baab238721519, a1: -91, x3: 0x5e9, memory: {0x5f4: 1d4fbb2e}}
    run: c.movr x3, ->a1; hl.swi.u a0, [a1, 11]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x5f4: 19157238}}
  - name: HL.SDI, SrcD
    given: {a0: -91, a1: 0xad8, x3: 0x549617f79ce7a7f1, memory: {0xa68: 915ef6f72f9f3198}}
    run: c.movr x3, ->a0; hl.sdi a0, [a1, -14]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xa68: f1a7e79cf7179654}}
  - name: HL.SDI, SrcR
    given: {a0: 0x549617f79ce7a7f1, a1: -91, x3: 0xad8, memory: {0xa68: 915ef6f72f9f3198}}
    run: c.movr x3, ->a1; hl.sdi a0, [a1, -14]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xa68: f1a7e79cf7179654}}
  - name: HL.SDI.U, SrcD
    given: {a0: -91, a1: 0x9f1, x3: 0xc5972c99a1f9de5f, memory: {0xa00: 7f316ba27cc618f9}}
    run: c.movr x3, ->a0; hl.sdi.u a0, [a1, 15]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xa00: 5fdef9a1992c97c5}}
  - name: HL.SDI.U, SrcR
    given: {a0: 0xc5972c99a1f9de5f, a1: -91, x3: 0x9f1, memory: {0xa00: 7f316ba27cc618f9}}
    run: c.movr x3, ->a1; hl.sdi.u a0, [a1, 15]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xa00: 5fdef9a1992c97c5}}
  - name: HL.SB.PCR, SrcL
    given: {a0: -91, x3: 0x285238b495ca8f93, memory: {0x558: 7f}}
    run: c.movr x3, ->a0; hl.sb.pcr a0, [0x116]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x558: 93}}
  - name: HL.SH.PCR, SrcL
    given: {a0: -91, x3: 0x930aa4c094917310, memory: {0x65c: 8112}}
    run: c.movr x3, ->a0; hl.sh.pcr a0, [0x157]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x65c: 1073}}
  - name: HL.SW.PCR, SrcL
    given: {a0: -91, x3: 0x2a4795e87672a32d, memory: {0xad0: 719fe5ac}}
    run: c.movr x3, ->a0; hl.sw.pcr a0, [0x274]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xad0: 2da37276}}
  - name: HL.SD.PCR, SrcL
    given: {a0: -91, x3: 0xfc8f2439963d24e1, memory: {0x658: 2f3132e8d35ac4eb}}
    run: c.movr x3, ->a0; hl.sd.pcr a0, [0x156]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x658: e1243d9639248ffc}}
  - name: HL.SBP, SrcD
    given: {a0: -91, a1: 0x3748adcae80dc107, a2: 0x9da, a3: -4, x3: 0xcce96f937cddc584, memory: {0x9d6: 83c7}}
    run: c.movr x3, ->a0; hl.sbp a0, a1, [a2, a3]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x9d6: 8407}}
  - name: HL.SBP, SrcD1
    given: {a0: 0xcce96f937cddc584, a1: -91, a2: 0x9da, a3: -4, x3: 0x3748adcae80dc107, memory: {0x9d6: 83c7}}
    run: c.movr x3, ->a1; hl.sbp a0, a1, [a2, a3]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x9d6: 8407}}
  - name: HL.SBP, SrcL
    given: {a0: 0xcce96f937cddc584, a1: 0x3748adcae80dc107, a2: -91, a3: -4, x3: 0x9da, memory: {0x9d6: 83c7}}
    run: c.movr x3, ->a2; hl.sbp a0, a1, [a2, a3]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x9d6: 8407}}
  - name: HL.SBP, SrcR
    given: {a0: 0xcce96f937cddc584, a1: 0x3748adcae80dc107, a2: 0x9da, a3: -91, x3: -4, memory: {0x9d6: 83c7}}
    run: c.movr x3, ->a3; hl.sbp a0, a1, [a2, a3]; xori zero, 3, ->a3
    expect: {a3: 3, memory: {0x9d6: 8407}}
  - name: HL.SHP, SrcD
    given: {a0: -91, a1: 0xce5c0c893b9a951d, a2: 0xa0e, a3: -2, x3: 0xeed4fea02d184ce0, memory: {0xa0a: 5db76f1e}}
    run: c.movr x3, ->a0; hl.shp a0, a1, [a2, a3<<1]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xa0a: e04c1d95}}
  - name: HL.SHP, SrcD1
    given: {a0: 0xeed4fea02d184ce0, a1: -91, a2: 0xa0e, a3: -2, x3: 0xce5c0c893b9a951d, memory: {0xa0a: 5db76f1e}}
    run: c.movr x3, ->a1; hl.shp a0, a1, [a2, a3<<1]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xa0a: e04c1d95}}
  - name: HL.SHP, SrcL
    given: {a0: 0xeed4fea02d184ce0, a1: 0xce5c0c893b9a951d, a2: -91, a3: -2, x3: 0xa0e, memory: {0xa0a: 5db76f1e}}
    run: c.movr x3, ->a2; hl.shp a0, a1, [a2, a3<<1]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0xa0a: e04c1d95}}
  - name: HL.SHP, SrcR
    given: {a0: 0xeed4fea02d184ce0, a1: 0xce5c0c893b9a951d, a2: 0xa0e, a3: -91, x3: -2, memory: {0xa0a: 5db76f1e}}
    run: c.movr x3, ->a3; hl.shp a0, a1, [a2, a3<<1]; xori zero, 3, ->a3
    expect: {a3: 3, memory: {0xa0a: e04c1d95}}
  - name: HL.SHP.U, SrcD
    given: {a0: -91, a1: 0x1a559557b7333322, a2: 0xaf6, a3: 6, x3: 0xb56353e1987f1fba, memory: {0xafc: 933033a2}}
    run: c.movr x3, ->a0; hl.shp.u a0, a1, [a2, a3]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xafc: ba1f2233}}
  - name: HL.SHP.U, SrcD1
    given: {a0: 0xb56353e1987f1fba, a1: -91, a2: 0xaf6, a3: 6, x3: 0x1a559557b7333322, memory: {0xafc: 933033a2}}
    run: c.movr x3, ->a1; hl.shp.u a0, a1, [a2, a3]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xafc: ba1f2233}}
  - name: HL.SHP.U, SrcL
    given: {a0: 0xb56353e1987f1fba, a1: 0x1a559557b7333322, a2: -91, a3: 6, x3: 0xaf6, memory: {0xafc: 933033a2}}
    run: c.movr x3, ->a2; hl.shp.u a0, a1, [a2, a3]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0xafc: ba1f2233}}
  - name: HL.SHP.U, SrcR
    given: {a0: 0xb56353e1987f1fba, a1: 0x1a559557b7333322, a2: 0xaf6, a3: -91, x3: 6, memory: {0xafc: 933033a2}}
    run: c.movr x3, ->a3; hl.shp.u a0, a1, [a2, a3]; xori zero, 3, ->a3
    expect: {a3: 3, memory: {0xafc: ba1f2233}}
  - name: HL.SWP, SrcD
    given: {a0: -91, a1: 0x82776f09cd9d2319, a2: 0x438, a3: 9, x3: 0x309b7e92d3b5543, memory: {0x45c: 7959ac74c94db464}}
    run: c.movr x3, ->a0; hl.swp a0, a1, [a2, a3<<2]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x45c: 43553b2d19239dcd}}
  - name: HL.SWP, SrcD1
    given: {a0: 0x309b7e92d3b5543, a1: -91, a2: 0x438, a3: 9, x3: 0x82776f09cd9d2319, memory: {0x45c: 7959ac74c94db464}}
    run: c.movr x3, ->a1; hl.swp a0, a1, [a2, a3<<2]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x45c: 43553b2d19239dcd}}
  - name: HL.SWP, SrcL
    given: {a0: 0x309b7e92d3b5543, a1: 0x82776f09cd9d2319, a2: -91, a3: 9, x3: 0x438, memory: {0x45c: 7959ac74c94db464}}
    run: c.movr x3, ->a2; hl.swp a0, a1, [a2, a3<<2]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x45c: 43553b2d19239dcd}}
  - name: HL.SWP, SrcR
    given: {a0: 0x309b7e92d3b5543, a1: 0x82776f09cd9d2319, a2: 0x438, a3: -91, x3: 9, memory: {0x45c: 7959ac74c94db464}}
    run: c.movr x3, ->a3; hl.swp a0, a1, [a2, a3<<2]; xori zero, 3, ->a3
    expect: {a3: 3, memory: {0x45c: 43553b2d19239dcd}}
  - name: HL.SWP.U, SrcD
    given: {a0: -91, a1: 0xd96148202cef1e96, a2: 0x51b, a3: -7, x3: 0x230b091f2b7805ac, memory: {0x514: b56b9ea7af7ef4e0}}
    run: c.movr x3, ->a0; hl.swp.u a0, a1, [a2, a3]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x514: ac05782b961eef2c}}
  - name: HL.SWP.U, SrcD1
    given: {a0: 0x230b091f2b7805ac, a1: -91, a2: 0x51b, a3: -7, x3: 0xd96148202cef1e96, memory: {0x514: b56b9ea7af7ef4e0}}
    run: c.movr x3, ->a1; hl.swp.u a0, a1, [a2, a3]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x514: ac05782b961eef2c}}
  - name: HL.SWP.U, SrcL
    given: {a0: 0x230b091f2b7805ac, a1: 0xd96148202cef1e96, a2: -91, a3: -7, x3: 0x51b, memory: {0x514: b56b9ea7af7ef4e0}}
    run: c.movr x3, ->a2; hl.swp.u a0, a1, [a2, a3]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x514: ac05782b961eef2c}}
  - name: HL.SWP.U, SrcR
    given: {a0: 0x230b091f2b7805ac, a1: 0xd96148202cef1e96, a2: 0x51b, a3: -91, x3: -7, memory: {0x514: b56b9ea7af7ef4e0}}
    run: c.movr x3, ->a3; hl.swp.u a0, a1, [a2, a3]; xori zero, 3, ->a3
    expect: {a3: 3, memory: {0x514: ac05782b961eef2c}}
  - name: HL.SDP, SrcD
    given: {a0: -91, a1: 0xdb675b002cc0747, a2: 0x4e0, a3: 11, x3: 0x9f2731b263b19586, memory: {0x538: d90f737f7b5b7ece 21bab3cd9430fe50}}
    run: c.movr x3, ->a0; hl.sdp a0, a1, [a2, a3<<3]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x538: 8695b163b231279f 4707cc02b075b60d}}
  - name: HL.SDP, SrcD1
    given: {a0: 0x9f2731b263b19586, a1: -91, a2: 0x4e0, a3: 11, x3: 0xdb675b002cc0747, memory: {0x538: d90f737f7b5b7ece 21bab3cd9430fe50}}
    run: c.movr x3, ->a1; hl.sdp a0, a1, [a2, a3<<3]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x538: 8695b163b231279f 4707cc02b075b60d}}
  - name: HL.SDP, SrcL
    given: {a0: 0x9f2731b263b19586, a1: 0xdb675b002cc0747, a2: -91, a3: 11, x3: 0x4e0, memory: {0x538: d90f737f7b5b7ece 21bab3cd9430fe50}}
    run: c.movr x3, ->a2; hl.sdp a0, a1, [a2, a3<<3]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x538: 8695b163b231279f 4707cc02b075b60d}}
  - name: HL.SDP, SrcR
    given: {a0: 0x9f2731b263b19586, a1: 0xdb675b002cc0747, a2: 0x4e0, a3: -91, x3: 11, memory: {0x538: d90f737f7b5b7ece 21bab3cd9430fe50}}
    run: c.movr x3, ->a3; hl.sdp a0, a1, [a2, a3<<3]; xori zero, 3, ->a3
    expect: {a3: 3, memory: {0x538: 8695b163b231279f 4707cc02b075b60d}}
  - name: HL.SDP.U, SrcD
    given: {a0: -91, a1: 0x89e4daf92ea7c2d5, a2: 0x433, a3: 13, x3: 0x8141393d74d83710, memory: {0x440: 85145b04e259178b 15aad8dac03980ad}}
    run: c.movr x3, ->a0; hl.sdp.u a0, a1, [a2, a3]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x440: 1037d8743d394181 d5c2a72ef9dae489}}
  - name: HL.SDP.U, SrcD1
    given: {a0: 0x8141393d74d83710, a1: -91, a2: 0x433, a3: 13, x3: 0x89e4daf92ea7c2d5, memory: {0x440: 85145b04e259178b 15aad8dac03980ad}}
    run: c.movr x3, ->a1; hl.sdp.u a0, a1, [a2, a3]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x440: 1037d8743d394181 d5c2a72ef9dae489}}
  - name: HL.SDP.U, SrcL
    given: {a0: 0x8141393d74d83710, a1: 0x89e4daf92ea7c2d5, a2: -91, a3: 13, x3: 0x433, memory: {0x440: 85145b04e259178b 15aad8dac03980ad}}
    run: c.movr x3, ->a2; hl.sdp.u a0, a1, [a2, a3]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x440: 1037d8743d394181 d5c2a72ef9dae489}}
  - name: HL.SDP.U, SrcR
    given: {a0: 0x8141393d74d83710, a1: 0x89e4daf92ea7c2d5, a2: 0x433, a3: -91, x3: 13, memory: {0x440: 85145b04e259178b 15aad8dac03980ad}}
    run: c.movr x3, ->a3; hl.sdp.u a0, a1, [a2, a3]; xori zero, 3, ->a3
    expect: {a3: 3, memory: {0x440: 1037d8743d394181 d5c2a72ef9dae489}}
  - name: HL.SBIP, SrcD
    given: {a0: -91, a1: 0xf9eb3df49532cac4, a2: 0x8ed, x3: 0xea519dddbd3a77d1, memory: {0x8f6: 9799}}
    run: c.movr x3, ->a0; hl.sbip a0, a1, [a2, 9]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x8f6: d1c4}}
  - name: HL.SBIP, SrcD1
    given: {a0: 0xea519dddbd3a77d1, a1: -91, a2: 0x8ed, x3: 0xf9eb3df49532cac4, memory: {0x8f6: 9799}}
    run: c.movr x3, ->a1; hl.sbip a0, a1, [a2, 9]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x8f6: d1c4}}
  - name: HL.SBIP, SrcR
    given: {a0: 0xea519dddbd3a77d1, a1: 0xf9eb3df49532cac4, a2: -91, x3: 0x8ed, memory: {0x8f6: 9799}}
    run: c.movr x3, ->a2; hl.sbip a0, a1, [a2, 9]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x8f6: d1c4}}
  - name: HL.SHIP, SrcD
    given: {a0: -91, a1: 0x2282b3189a552aa9, a2: 0x7ae, x3: 0x6c9918387d8f87a4, memory: {0x7aa: 9d5d8789}}
    run: c.movr x3, ->a0; hl.ship a0, a1, [a2, -2]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x7aa: a487a92a}}
  - name: HL.SHIP, SrcD1
    given: {a0: 0x6c9918387d8f87a4, a1: -91, a2: 0x7ae, x3: 0x2282b3189a552aa9, memory: {0x7aa: 9d5d8789}}
    run: c.movr x3, ->a1; hl.ship a0, a1, [a2, -2]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x7aa: a487a92a}}
  - name: HL.SHIP, SrcR
    given: {a0: 0x6c9918387d8f87a4, a1: 0x2282b3189a552aa9, a2: -91, x3: 0x7ae, memory: {0x7aa: 9d5d8789}}
    run: c.movr x3, ->a2; hl.ship a0, a1, [a2, -2]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x7aa: a487a92a}}
  - name: HL.SHIP.U, SrcD
    given: {a0: -91, a1: 0x298286cdd260fd96, a2: 0x9a2, x3: 0xaa81308b83025603, memory: {0x9ac: 298e7fb5}}
    run: c.movr x3, ->a0; hl.ship.u a0, a1, [a2, 10]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x9ac: 035696fd}}
  - name: HL.SHIP.U, SrcD1
    given: {a0: 0xaa81308b83025603, a1: -91, a2: 0x9a2, x3: 0x298286cdd260fd96, memory: {0x9ac: 298e7fb5}}
    run: c.movr x3, ->a1; hl.ship.u a0, a1, [a2, 10]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x9ac: 035696fd}}
  - name: HL.SHIP.U, SrcR
    given: {a0: 0xaa81308b83025603, a1: 0x298286cdd260fd96, a2: -91, x3: 0x9a2, memory: {0x9ac: 298e7fb5}}
    run: c.movr x3, ->a2; hl.ship.u a0, a1, [a2, 10]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x9ac: 035696fd}}
  - name: HL.SWIP, SrcD
    given: {a0: -91, a1: 0xddfa7aa9174e098d, a2: 0xa84, x3: 0xeb4e7479cad293e7, memory: {0xa50: fbbfb818e9c457f0}}
    run: c.movr x3, ->a0; hl.swip a0, a1, [a2, -13]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xa50: e793d2ca8d094e17}}
  - name: HL.SWIP, SrcD1
    given: {a0: 0xeb4e7479cad293e7, a1: -91, a2: 0xa84, x3: 0xddfa7aa9174e098d, memory: {0xa50: fbbfb818e9c457f0}}
    run: c.movr x3, ->a1; hl.swip a0, a1, [a2, -13]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xa50: e793d2ca8d094e17}}
  - name: HL.SWIP, SrcR
    given: {a0: 0xeb4e7479cad293e7, a1: 0xddfa7aa9174e098d, a2: -91, x3: 0xa84, memory: {0xa50: fbbfb818e9c457f0}}
    run: c.movr x3, ->a2; hl.swip a0, a1, [a2, -13]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0xa50: e793d2ca8d094e17}}
  - name: HL.SWIP.U, SrcD
    given: {a0: -91, a1: 0xf8d464941c4b780e, a2: 0x4a5, x3: 0x25738ecf411352f6, memory: {0x4ac: a9485186835b9d8f}}
    run: c.movr x3, ->a0; hl.swip.u a0, a1, [a2, 7]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x4ac: f65213410e784b1c}}
  - name: HL.SWIP.U, SrcD1
    given: {a0: 0x25738ecf411352f6, a1: -91, a2: 0x4a5, x3: 0xf8d464941c4b780e, memory: {0x4ac: a9485186835b9d8f}}
    run: c.movr x3, ->a1; hl.swip.u a0, a1, [a2, 7]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0x4ac: f65213410e784b1c}}
  - name: HL.SWIP.U, SrcR
    given: {a0: 0x25738ecf411352f6, a1: 0xf8d464941c4b780e, a2: -91, x3: 0x4a5, memory: {0x4ac: a9485186835b9d8f}}
    run: c.movr x3, ->a2; hl.swip.u a0, a1, [a2, 7]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0x4ac: f65213410e784b1c}}
  - name: HL.SDIP, SrcD
    given: {a0: -91, a1: 0xfc8ce7db1490ffc6, a2: 0x9a8, x3: 0x441593e88d0c00ac, memory: {0xa10: 497a38bfda41c5a4 8ba1128b3eabc393}}
    run: c.movr x3, ->a0; hl.sdip a0, a1, [a2, 13]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xa10: ac000c8de8931544 c6ff9014dbe78cfc}}
  - name: HL.SDIP, SrcD1
    given: {a0: 0x441593e88d0c00ac, a1: -91, a2: 0x9a8, x3: 0xfc8ce7db1490ffc6, memory: {0xa10: 497a38bfda41c5a4 8ba1128b3eabc393}}
    run: c.movr x3, ->a1; hl.sdip a0, a1, [a2, 13]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xa10: ac000c8de8931544 c6ff9014dbe78cfc}}
  - name: HL.SDIP, SrcR
    given: {a0: 0x441593e88d0c00ac, a1: 0xfc8ce7db1490ffc6, a2: -91, x3: 0x9a8, memory: {0xa10: 497a38bfda41c5a4 8ba1128b3eabc393}}
    run: c.movr x3, ->a2; hl.sdip a0, a1, [a2, 13]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0xa10: ac000c8de8931544 c6ff9014dbe78cfc}}
  - name: HL.SDIP.U, SrcD
    given: {a0: -91, a1: 0x780458b7e83d2f86, a2: 0x9fe, x3: 0x21c0bc3c83f33f94, memory: {0xa00: 514e2691de1007b9 07dd57a5aaaa4def}}
    run: c.movr x3, ->a0; hl.sdip.u a0, a1, [a2, 2]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0xa00: 943ff3833cbcc021 862f3de8b7580478}}
  - name: HL.SDIP.U, SrcD1
    given: {a0: 0x21c0bc3c83f33f94, a1: -91, a2: 0x9fe, x3: 0x780458b7e83d2f86, memory: {0xa00: 514e2691de1007b9 07dd57a5aaaa4def}}
    run: c.movr x3, ->a1; hl.sdip.u a0, a1, [a2, 2]; xori zero, 3, ->a1
    expect: {a1: 3, memory: {0xa00: 943ff3833cbcc021 862f3de8b7580478}}
  - name: HL.SDIP.U, SrcR
    given: {a0: 0x21c0bc3c83f33f94, a1: 0x780458b7e83d2f86, a2: -91, x3: 0x9fe, memory: {0xa00: 514e2691de1007b9 07dd57a5aaaa4def}}
    run: c.movr x3, ->a2; hl.sdip.u a0, a1, [a2, 2]; xori zero, 3, ->a2
    expect: {a2: 3, memory: {0xa00: 943ff3833cbcc021 862f3de8b7580478}}
  - name: HL.SB.PR, SrcD
    given: {a0: -91, a1: 0x97a, a2: 9, a3: -91, x3: 0xdc3bc065143d9f72, memory: {0x983: 61}}
    run: c.movr x3, ->a0; hl.sb.pr a0, [a1, a2], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x980, a3: 0x983, memory: {0x983: 72}}
  - name: HL.SB.PR, SrcL
    given: {a0: 0xdc3bc065143d9f72, a1: -91, a2: 9, a3: -91, x3: 0x97a, memory: {0x983: 61}}
    run: c.movr x3, ->a1; hl.sb.pr a0, [a1, a2], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x980, a3: 0x983, memory: {0x983: 72}}
  - name: HL.SB.PR, SrcR
    given: {a0: 0xdc3bc065143d9f72, a1: 0x97a, a2: -91, a3: -91, x3: 9, memory: {0x983: 61}}
    run: c.movr x3, ->a2; hl.sb.pr a0, [a1, a2], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x980, a3: 0x983, memory: {0x983: 72}}
  - name: HL.SH.PR, SrcD
    given: {a0: -91, a1: 0x7aa, a2: -11, a3: -91, x3: 0x61fa558d53214b4e, memory: {0x794: db74}}
    run: c.movr x3, ->a0; hl.sh.pr a0, [a1, a2<<1], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x797, a3: 0x794, memory: {0x794: 4e4b}}
  - name: HL.SH.PR, SrcL
    given: {a0: 0x61fa558d53214b4e, a1: -91, a2: -11, a3: -91, x3: 0x7aa, memory: {0x794: db74}}
    run: c.movr x3, ->a1; hl.sh.pr a0, [a1, a2<<1], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x797, a3: 0x794, memory: {0x794: 4e4b}}
  - name: HL.SH.PR, SrcR
    given: {a0: 0x61fa558d53214b4e, a1: 0x7aa, a2: -91, a3: -91, x3: -11, memory: {0x794: db74}}
    run: c.movr x3, ->a2; hl.sh.pr a0, [a1, a2<<1], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x797, a3: 0x794, memory: {0x794: 4e4b}}
  - name: HL.SH.UPR, SrcD
    given: {a0: -91, a1: 0x9ea, a2: 4, a3: -91, x3: 0xf7d768d1696bed2c, memory: {0x9ee: 7526}}
    run: c.movr x3, ->a0; hl.sh.upr a0, [a1, a2], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x9ed, a3: 0x9ee, memory: {0x9ee: 2ced}}
  - name: HL.SH.UPR, SrcL
    given: {a0: 0xf7d768d1696bed2c, a1: -91, a2: 4, a3: -91, x3: 0x9ea, memory: {0x9ee: 7526}}
    run: c.movr x3, ->a1; hl.sh.upr a0, [a1, a2], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x9ed, a3: 0x9ee, memory: {0x9ee: 2ced}}
  - name: HL.SH.UPR, SrcR
    given: {a0: 0xf7d768d1696bed2c, a1: 0x9ea, a2: -91, a3: -91, x3: 4, memory: {0x9ee: 7526}}
    run: c.movr x3, ->a2; hl.sh.upr a0, [a1, a2], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x9ed, a3: 0x9ee, memory: {0x9ee: 2ced}}
  - name: HL.SW.PR, SrcD
    given: {a0: -91, a1: 0x958, a2: 1, a3: -91, x3: 0xe1fad47b03ca981a, memory: {0x95c: a5975e60}}
    run: c.movr x3, ->a0; hl.sw.pr a0, [a1, a2<<2], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x95f, a3: 0x95c, memory: {0x95c: 1a98ca03}}
  - name: HL.SW.PR, SrcL
    given: {a0: 0xe1fad47b03ca981a, a1: -91, a2: 1, a3: -91, x3: 0x958, memory: {0x95c: a5975e60}}
    run: c.movr x3, ->a1; hl.sw.pr a0, [a1, a2<<2], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x95f, a3: 0x95c, memory: {0x95c: 1a98ca03}}
  - name: HL.SW.PR, SrcR
    given: {a0: 0xe1fad47b03ca981a, a1: 0x958, a2: -91, a3: -91, x3: 1, memory: {0x95c: a5975e60}}
    run: c.movr x3, ->a2; hl.sw.pr a0, [a1, a2<<2], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x95f, a3: 0x95c, memory: {0x95c: 1a98ca03}}
  - name: HL.SW.UPR, SrcD
    given: {a0: -91, a1: 0x83d, a2: 15, a3: -91, x3: 0xd8e266596c93050d, memory: {0x84c: b164b0a4}}
    run: c.movr x3, ->a0; hl.sw.upr a0, [a1, a2], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x84f, a3: 0x84c, memory: {0x84c: 0d05936c}}
  - name: HL.SW.UPR, SrcL
    given: {a0: 0xd8e266596c93050d, a1: -91, a2: 15, a3: -91, x3: 0x83d, memory: {0x84c: b164b0a4}}
    run: c.movr x3, ->a1; hl.sw.upr a0, [a1, a2], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x84f, a3: 0x84c, memory: {0x84c: 0d05936c}}
  - name: HL.SW.UPR, SrcR
    given: {a0: 0xd8e266596c93050d, a1: 0x83d, a2: -91, a3: -91, x3: 15, memory: {0x84c: b164b0a4}}
    run: c.movr x3, ->a2; hl.sw.upr a0, [a1, a2], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x84f, a3: 0x84c, memory: {0x84c: 0d05936c}}
  - name: HL.SD.PR, SrcD
    given: {a0: -91, a1: 0x8b0, a2: 1, a3: -91, x3: 0x7508d5f5747826e2, memory: {0x8b8: 258787d352708b49}}
    run: c.movr x3, ->a0; hl.sd.pr a0, [a1, a2<<3], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x8bb, a3: 0x8b8, memory: {0x8b8: e2267874f5d50875}}
  - name: HL.SD.PR, SrcL
    given: {a0: 0x7508d5f5747826e2, a1: -91, a2: 1, a3: -91, x3: 0x8b0, memory: {0x8b8: 258787d352708b49}}
    run: c.movr x3, ->a1; hl.sd.pr a0, [a1, a2<<3], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x8bb, a3: 0x8b8, memory: {0x8b8: e2267874f5d50875}}
  - name: HL.SD.PR, SrcR
    given: {a0: 0x7508d5f5747826e2, a1: 0x8b0, a2: -91, a3: -91, x3: 1, memory: {0x8b8: 258787d352708b49}}
    run: c.movr x3, ->a2; hl.sd.pr a0, [a1, a2<<3], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x8bb, a3: 0x8b8, memory: {0x8b8: e2267874f5d50875}}
  - name: HL.SD.UPR, SrcD
    given: {a0: -91, a1: 0x7e3, a2: -3, a3: -91, x3: 0x5437fc45e7479934, memory: {0x7e0: bf3535d844f1bd7f}}
    run: c.movr x3, ->a0; hl.sd.upr a0, [a1, a2], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x7e3, a3: 0x7e0, memory: {0x7e0: 349947e745fc3754}}
  - name: HL.SD.UPR, SrcL
    given: {a0: 0x5437fc45e7479934, a1: -91, a2: -3, a3: -91, x3: 0x7e3, memory: {0x7e0: bf3535d844f1bd7f}}
    run: c.movr x3, ->a1; hl.sd.upr a0, [a1, a2], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x7e3, a3: 0x7e0, memory: {0x7e0: 349947e745fc3754}}
  - name: HL.SD.UPR, SrcR
    given: {a0: 0x5437fc45e7479934, a1: 0x7e3, a2: -91, a3: -91, x3: -3, memory: {0x7e0: bf3535d844f1bd7f}}
    run: c.movr x3, ->a2; hl.sd.upr a0, [a1, a2], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x7e3, a3: 0x7e0, memory: {0x7e0: 349947e745fc3754}}
  - name: HL.SBI.PR, SrcD
    given: {a0: -91, a1: 0x4b3, a2: -91, x3: 0x7fbe202aa9ea36b7, memory: {0x4a8: df}}
    run: c.movr x3, ->a0; hl.sbi.pr a0, [a1, -11], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x4ab, a2: 0x4a8, memory: {0x4a8: b7}}
  - name: HL.SBI.PR, SrcR
    given: {a0: 0x7fbe202aa9ea36b7, a1: -91, a2: -91, x3: 0x4b3, memory: {0x4a8: df}}
    run: c.movr x3, ->a1; hl.sbi.pr a0, [a1, -11], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x4ab, a2: 0x4a8, memory: {0x4a8: b7}}
  - name: HL.SHI.PR, SrcD
    given: {a0: -91, a1: 0x51c, a2: -91, x3: 0xe96aa7e451da077d, memory: {0x52e: 954d}}
    run: c.movr x3, ->a0; hl.shi.pr a0, [a1, 9], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x52d, a2: 0x52e, memory: {0x52e: 7d07}}
  - name: HL.SHI.PR, SrcR
    given: {a0: 0xe96aa7e451da077d, a1: -91, a2: -91, x3: 0x51c, memory: {0x52e: 954d}}
    run: c.movr x3, ->a1; hl.shi.pr a0, [a1, 9], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x52d, a2: 0x52e, memory: {0x52e: 7d07}}
  - name: HL.SHI.UPR, SrcD
    given: {a0: -91, a1: 0x814, a2: -91, x3: 0x66544ddc235639fa, memory: {0x80e: edf6}}
    run: c.movr x3, ->a0; hl.shi.upr a0, [a1, -6], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x80d, a2: 0x80e, memory: {0x80e: fa39}}
  - name: HL.SHI.UPR, SrcR
    given: {a0: 0x66544ddc235639fa, a1: -91, a2: -91, x3: 0x814, memory: {0x80e: edf6}}
    run: c.movr x3, ->a1; hl.shi.upr a0, [a1, -6], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x80d, a2: 0x80e, memory: {0x80e: fa39}}
  - name: HL.SWI.PR, SrcD
    given: {a0: -91, a1: 0x634, a2: -91, x3: 0xc90e6f9ea7c54cd9, memory: {0x64c: b9e651d7}}
    run: c.movr x3, ->a0; hl.swi.pr a0, [a1, 6], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x64f, a2: 0x64c, memory: {0x64c: d94cc5a7}}
  - name: HL.SWI.PR, SrcR
    given: {a0: 0xc90e6f9ea7c54cd9, a1: -91, a2: -91, x3: 0x634, memory: {0x64c: b9e651d7}}
    run: c.movr x3, ->a1; hl.swi.pr a0, [a1, 6], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x64f, a2: 0x64c, memory: {0x64c: d94cc5a7}}
  - name: HL.SWI.UPR, SrcD
    given: {a0: -91, a1: 0x48e, a2: -91, x3: 0x8af4c217a252d937, memory: {0x48c: 2b201dd3}}
    run: c.movr x3, ->a0; hl.swi.upr a0, [a1, -2], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x48f, a2: 0x48c, memory: {0x48c: 37d952a2}}
  - name: HL.SWI.UPR, SrcR
    given: {a0: 0x8af4c217a252d937, a1: -91, a2: -91, x3: 0x48e, memory: {0x48c: 2b201dd3}}
    run: c.movr x3, ->a1; hl.swi.upr a0, [a1, -2], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x48f, a2: 0x48c, memory: {0x48c: 37d952a2}}
  - name: HL.SDI.PR, SrcD
    given: {a0: -91, a1: 0x8b0, a2: -91, x3: 0x5e316512eac67734, memory: {0x918: 196f18d4c5654efa}}
    run: c.movr x3, ->a0; hl.sdi.pr a0, [a1, 13], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x91b, a2: 0x918, memory: {0x918: 3477c6ea1265315e}}
  - name: HL.SDI.PR, SrcR
    given: {a0: 0x5e316512eac67734, a1: -91, a2: -91, x3: 0x8b0, memory: {0x918: 196f18d4c5654efa}}
    run: c.movr x3, ->a1; hl.sdi.pr a0, [a1, 13], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x91b, a2: 0x918, memory: {0x918: 3477c6ea1265315e}}
  - name: HL.SDI.UPR, SrcD
    given: {a0: -91, a1: 0x846, a2: -91, x3: 0xf17ac397666d2673, memory: {0x840: 01e669e63bc729b8}}
    run: c.movr x3, ->a0; hl.sdi.upr a0, [a1, -6], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x843, a2: 0x840, memory: {0x840: 73266d6697c37af1}}
  - name: HL.SDI.UPR, SrcR
    given: {a0: 0xf17ac397666d2673, a1: -91, a2: -91, x3: 0x846, memory: {0x840: 01e669e63bc729b8}}
    run: c.movr x3, ->a1; hl.sdi.upr a0, [a1, -6], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x843, a2: 0x840, memory: {0x840: 73266d6697c37af1}}
  - name: HL.SB.PO, SrcD
    given: {a0: -91, a1: 0xa4a, a2: -10, a3: -91, x3: 0xeac0714fc127396e, memory: {0xa4a: 43}}
    run: c.movr x3, ->a0; hl.sb.po a0, [a1, a2], ->a3; xori a3, 3, ->a0
    expect: {a0: 0xa43, a3: 0xa40, memory: {0xa4a: 6e}}
  - name: HL.SB.PO, SrcL
    given: {a0: 0xeac0714fc127396e, a1: -91, a2: -10, a3: -91, x3: 0xa4a, memory: {0xa4a: 43}}
    run: c.movr x3, ->a1; hl.sb.po a0, [a1, a2], ->a3; xori a3, 3, ->a1
    expect: {a1: 0xa43, a3: 0xa40, memory: {0xa4a: 6e}}
  - name: HL.SB.PO, SrcR
    given: {a0: 0xeac0714fc127396e, a1: 0xa4a, a2: -91, a3: -91, x3: -10, memory: {0xa4a: 43}}
    run: c.movr x3, ->a2; hl.sb.po a0, [a1, a2], ->a3; xori a3, 3, ->a2
    expect: {a2: 0xa43, a3: 0xa40, memory: {0xa4a: 6e}}
  - name: HL.SH.PO, SrcD
    given: {a0: -91, a1: 0x4d6, a2: -2, a3: -91, x3: 0xc82365288c928e68, memory: {0x4d6: 4993}}
    run: c.movr x3, ->a0; hl.sh.po a0, [a1, a2<<1], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x4d1, a3: 0x4d2, memory: {0x4d6: 688e}}
  - name: HL.SH.PO, SrcL
    given: {a0: 0xc82365288c928e68, a1: -91, a2: -2, a3: -91, x3: 0x4d6, memory: {0x4d6: 4993}}
    run: c.movr x3, ->a1; hl.sh.po a0, [a1, a2<<1], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x4d1, a3: 0x4d2, memory: {0x4d6: 688e}}
  - name: HL.SH.PO, SrcR
    given: {a0: 0xc82365288c928e68, a1: 0x4d6, a2: -91, a3: -91, x3: -2, memory: {0x4d6: 4993}}
    run: c.movr x3, ->a2; hl.sh.po a0, [a1, a2<<1], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x4d1, a3: 0x4d2, memory: {0x4d6: 688e}}
  - name: HL.SH.UPO, SrcD
    given: {a0: -91, a1: 0x7de, a2: -4, a3: -91, x3: 0xfa01f0aa839c91f7, memory: {0x7de: 858a}}
    run: c.movr x3, ->a0; hl.sh.upo a0, [a1, a2], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x7d9, a3: 0x7da, memory: {0x7de: f791}}
  - name: HL.SH.UPO, SrcL
    given: {a0: 0xfa01f0aa839c91f7, a1: -91, a2: -4, a3: -91, x3: 0x7de, memory: {0x7de: 858a}}
    run: c.movr x3, ->a1; hl.sh.upo a0, [a1, a2], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x7d9, a3: 0x7da, memory: {0x7de: f791}}
  - name: HL.SH.UPO, SrcR
    given: {a0: 0xfa01f0aa839c91f7, a1: 0x7de, a2: -91, a3: -91, x3: -4, memory: {0x7de: 858a}}
    run: c.movr x3, ->a2; hl.sh.upo a0, [a1, a2], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x7d9, a3: 0x7da, memory: {0x7de: f791}}
  - name: HL.SW.PO, SrcD
    given: {a0: -91, a1: 0x444, a2: -14, a3: -91, x3: 0x84b00fa1a0348f42, memory: {0x444: 83a877c2}}
    run: c.movr x3, ->a0; hl.sw.po a0, [a1, a2<<2], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x40f, a3: 0x40c, memory: {0x444: 428f34a0}}
  - name: HL.SW.PO, SrcL
    given: {a0: 0x84b00fa1a0348f42, a1: -91, a2: -14, a3: -91, x3: 0x444, memory: {0x444: 83a877c2}}
    run: c.movr x3, ->a1; hl.sw.po a0, [a1, a2<<2], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x40f, a3: 0x40c, memory: {0x444: 428f34a0}}
  - name: HL.SW.PO, SrcR
    given: {a0: 0x84b00fa1a0348f42, a1: 0x444, a2: -91, a3: -91, x3: -14, memory: {0x444: 83a877c2}}
    run: c.movr x3, ->a2; hl.sw.po a0, [a1, a2<<2], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x40f, a3: 0x40c, memory: {0x444: 428f34a0}}
  - name: HL.SW.UPO, SrcD
    given: {a0: -91, a1: 0x850, a2: 15, a3: -91, x3: 0x71c6dfdd989823b5, memory: {0x850: 697a5760}}
    run: c.movr x3, ->a0; hl.sw.upo a0, [a1, a2], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x85c, a3: 0x85f, memory: {0x850: b5239898}}
  - name: HL.SW.UPO, SrcL
    given: {a0: 0x71c6dfdd989823b5, a1: -91, a2: 15, a3: -91, x3: 0x850, memory: {0x850: 697a5760}}
    run: c.movr x3, ->a1; hl.sw.upo a0, [a1, a2], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x85c, a3: 0x85f, memory: {0x850: b5239898}}
  - name: HL.SW.UPO, SrcR
    given: {a0: 0x71c6dfdd989823b5, a1: 0x850, a2: -91, a3: -91, x3: 15, memory: {0x850: 697a5760}}
    run: c.movr x3, ->a2; hl.sw.upo a0, [a1, a2], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x85c, a3: 0x85f, memory: {0x850: b5239898}}
  - name: HL.SD.PO, SrcD
    given: {a0: -91, a1: 0x460, a2: 9, a3: -91, x3: 0x97da2d8ed4d9d8fa, memory: {0x460: afff0f5c5e3bb55a}}
    run: c.movr x3, ->a0; hl.sd.po a0, [a1, a2<<3], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x4ab, a3: 0x4a8, memory: {0x460: fad8d9d48e2dda97}}
  - name: HL.SD.PO, SrcL
    given: {a0: 0x97da2d8ed4d9d8fa, a1: -91, a2: 9, a3: -91, x3: 0x460, memory: {0x460: afff0f5c5e3bb55a}}
    run: c.movr x3, ->a1; hl.sd.po a0, [a1, a2<<3], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x4ab, a3: 0x4a8, memory: {0x460: fad8d9d48e2dda97}}
  - name: HL.SD.PO, SrcR
    given: {a0: 0x97da2d8ed4d9d8fa, a1: 0x460, a2: -91, a3: -91, x3: 9, memory: {0x460: afff0f5c5e3bb55a}}
    run: c.movr x3, ->a2; hl.sd.po a0, [a1, a2<<3], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x4ab, a3: 0x4a8, memory: {0x460: fad8d9d48e2dda97}}
  - name: HL.SD.UPO, SrcD
    given: {a0: -91, a1: 0x4e8, a2: -12, a3: -91, x3: 0x17ab1a0bb6403e70, memory: {0x4e8: 1f462090d0bd1ae3}}
    run: c.movr x3, ->a0; hl.sd.upo a0, [a1, a2], ->a3; xori a3, 3, ->a0
    expect: {a0: 0x4df, a3: 0x4dc, memory: {0x4e8: 703e40b60b1aab17}}
  - name: HL.SD.UPO, SrcL
    given: {a0: 0x17ab1a0bb6403e70, a1: -91, a2: -12, a3: -91, x3: 0x4e8, memory: {0x4e8: 1f462090d0bd1ae3}}
    run: c.movr x3, ->a1; hl.sd.upo a0, [a1, a2], ->a3; xori a3, 3, ->a1
    expect: {a1: 0x4df, a3: 0x4dc, memory: {0x4e8: 703e40b60b1aab17}}
  - name: HL.SD.UPO, SrcR
    given: {a0: 0x17ab1a0bb6403e70, a1: 0x4e8, a2: -91, a3: -91, x3: -12, memory: {0x4e8: 1f462090d0bd1ae3}}
    run: c.movr x3, ->a2; hl.sd.upo a0, [a1, a2], ->a3; xori a3, 3, ->a2
    expect: {a2: 0x4df, a3: 0x4dc, memory: {0x4e8: 703e40b60b1aab17}}
  - name: HL.SBI.PO, SrcD
    given: {a0: -91, a1: 0x9db, a2: -91, x3: 0x80976b00b0244598, memory: {0x9db: 0b}}
    run: c.movr x3, ->a0; hl.sbi.po a0, [a1, -12], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x9cc, a2: 0x9cf, memory: {0x9db: 98}}
  - name: HL.SBI.PO, SrcR
    given: {a0: 0x80976b00b0244598, a1: -91, a2: -91, x3: 0x9db, memory: {0x9db: 0b}}
    run: c.movr x3, ->a1; hl.sbi.po a0, [a1, -12], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x9cc, a2: 0x9cf, memory: {0x9db: 98}}
  - name: HL.SHI.PO, SrcD
    given: {a0: -91, a1: 0x70e, a2: -91, x3: 0x46b911e3cbc8a4e5, memory: {0x70e: fd0d}}
    run: c.movr x3, ->a0; hl.shi.po a0, [a1, -7], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x703, a2: 0x700, memory: {0x70e: e5a4}}
  - name: HL.SHI.PO, SrcR
    given: {a0: 0x46b911e3cbc8a4e5, a1: -91, a2: -91, x3: 0x70e, memory: {0x70e: fd0d}}
    run: c.movr x3, ->a1; hl.shi.po a0, [a1, -7], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x703, a2: 0x700, memory: {0x70e: e5a4}}
  - name: HL.SHI.UPO, SrcD
    given: {a0: -91, a1: 0x574, a2: -91, x3: 0x8195a9fecd9484c2, memory: {0x574: 23b8}}
    run: c.movr x3, ->a0; hl.shi.upo a0, [a1, -2], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x571, a2: 0x572, memory: {0x574: c284}}
  - name: HL.SHI.UPO, SrcR
    given: {a0: 0x8195a9fecd9484c2, a1: -91, a2: -91, x3: 0x574, memory: {0x574: 23b8}}
    run: c.movr x3, ->a1; hl.shi.upo a0, [a1, -2], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x571, a2: 0x572, memory: {0x574: c284}}
  - name: HL.SWI.PO, SrcD
    given: {a0: -91, a1: 0x6e0, a2: -91, x3: 0x9722b1c21477b0, memory: {0x6e0: 9144e867}}
    run: c.movr x3, ->a0; hl.swi.po a0, [a1, 8], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x703, a2: 0x700, memory: {0x6e0: b07714c2}}
  - name: HL.SWI.PO, SrcR
    given: {a0: 0x9722b1c21477b0, a1: -91, a2: -91, x3: 0x6e0, memory: {0x6e0: 9144e867}}
    run: c.movr x3, ->a1; hl.swi.po a0, [a1, 8], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x703, a2: 0x700, memory: {0x6e0: b07714c2}}
  - name: HL.SWI.UPO, SrcD
    given: {a0: -91, a1: 0x614, a2: -91, x3: 0x8ffb9786f6f4d9be, memory: {0x614: 91f85ed7}}
    run: c.movr x3, ->a0; hl.swi.upo a0, [a1, -6], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x60d, a2: 0x60e, memory: {0x614: bed9f4f6}}
  - name: HL.SWI.UPO, SrcR
    given: {a0: 0x8ffb9786f6f4d9be, a1: -91, a2: -91, x3: 0x614, memory: {0x614: 91f85ed7}}
    run: c.movr x3, ->a1; hl.swi.upo a0, [a1, -6], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x60d, a2: 0x60e, memory: {0x614: bed9f4f6}}
  - name: HL.SDI.PO, SrcD
    given: {a0: -91, a1: 0x7f0, a2: -91, x3: 0x8b0bc298cb3ca6a2, memory: {0x7f0: d95c95b37d6b87d7}}
    run: c.movr x3, ->a0; hl.sdi.po a0, [a1, 7], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x82b, a2: 0x828, memory: {0x7f0: a2a63ccb98c20b8b}}
  - name: HL.SDI.PO, SrcR
    given: {a0: 0x8b0bc298cb3ca6a2, a1: -91, a2: -91, x3: 0x7f0, memory: {0x7f0: d95c95b37d6b87d7}}
    run: c.movr x3, ->a1; hl.sdi.po a0, [a1, 7], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x82b, a2: 0x828, memory: {0x7f0: a2a63ccb98c20b8b}}
  - name: HL.SDI.UPO, SrcD
    given: {a0: -91, a1: 0x9b8, a2: -91, x3: 0xa954d02c5e243cb4, memory: {0x9b8: f14e4450bc420d7b}}
    run: c.movr x3, ->a0; hl.sdi.upo a0, [a1, -5], ->a2; xori a2, 3, ->a0
    expect: {a0: 0x9b0, a2: 0x9b3, memory: {0x9b8: b43c245e2cd054a9}}
  - name: HL.SDI.UPO, SrcR
    given: {a0: 0xa954d02c5e243cb4, a1: -91, a2: -91, x3: 0x9b8, memory: {0x9b8: f14e4450bc420d7b}}
    run: c.movr x3, ->a1; hl.sdi.upo a0, [a1, -5], ->a2; xori a2, 3, ->a1
    expect: {a1: 0x9b0, a2: 0x9b3, memory: {0x9b8: b43c245e2cd054a9}}
  - name: C.SWI, SrcL
    given: {a0: -91, x3: 0x570, t: [0x50b2879dabb84c43], memory: {0x594: fb842197}}
    run: c.movr x3, ->a0; c.swi t#1, [a0, 9]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x594: 434cb8ab}}
  - name: C.SDI, SrcL
    given: {a0: -91, x3: 0x910, t: [0xaabfaa52d8c92913], memory: {0x8a8: f1a032599e02d650}}
    run: c.movr x3, ->a0; c.sdi t#1, [a0, -13]; xori zero, 3, ->a0
    expect: {a0: 3, memory: {0x8a8: 1329c9d852aabfaa}}
  - name: CMP.ORI of zero, SrcL
    given: {a0: -91, a1: -91}
    run: c.movr x3, ->a0; cmp.ori a0, 0, ->a1; xori a1, 3, ->a0
    expect: {a0: 3, a1: 0}
  - name: HL.CMP.ORI of zero, SrcL
    given: {a0: -91, a1: -91}
    run: c.movr x3, ->a0; hl.cmp.ori a0, 0, ->a1; xori a1, 3, ->a0
    expect: {a0: 3, a1: 0}
  - name: SETC.ORI of zero, SrcL
    given: {x3: 0x51e3}
    run: BSTART COND, 64; c.movr x3, ->a0; setc.ori a0, 0<<6; xori zero, 3, ->a0; BSTOP
  - name: HL.SETC.ORI of zero, SrcL
    given: {x3: 0x6d26}
    run: BSTART COND, 64; c.movr x3, ->a0; hl.setc.ori a0, 0<<31; xori zero, 3, ->a0; BSTOP
- rule: A load's index is the latest result, where every other index would load another byte
  given: {a0: 0x400, memory: {0x400: 1122334455667788}}
  cases:
  - name: a sum and a shift as indices, at 1 to 4
    given: {a3: -3, a5: -2, a7: -1, s2: 37, s4: 53, s6: 69, s8: 85}
    run: |
      C.BSTART.STD FALL
      addi a3, 5, ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      lbu [a0, a4], ->t
      add t#1, a1<<8, ->a1
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      lbu [a0, a6], ->t
      add t#1, a1<<8, ->a1
      addi zero, 5, ->s0
      (addi x3, 1, ->x3)*3
      lbu [a0, s0], ->t
      add t#1, a1<<8, ->a1
      srai s2, 4, ->s1
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      srai s4, 4, ->s3
      addi x3, 1, ->x3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      srai s6, 4, ->s5
      (addi x3, 1, ->x3)*2
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      srai s8, 4, ->s7
      (addi x3, 1, ->x3)*3
      lbu [a0, s7], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a4: 3, a6: 4, s0: 5, s1: 2, s3: 3, s5: 4, s7: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a bit field and a selection as indices, at 1 to 4
    given: {a3: 37, a5: 53, a7: 69, s1: 85, s3: 3, s4: 2, s7: 4, x0: 5}
    run: |
      C.BSTART.STD FALL
      bxs a3, 4, 48, ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      bxs a5, 4, 48, ->a4
      addi x3, 1, ->x3
      lbu [a0, a4], ->t
      add t#1, a1<<8, ->a1
      bxs a7, 4, 48, ->a6
      (addi x3, 1, ->x3)*2
      lbu [a0, a6], ->t
      add t#1, a1<<8, ->a1
      bxs s1, 4, 48, ->s0
      (addi x3, 1, ->x3)*3
      lbu [a0, s0], ->t
      add t#1, a1<<8, ->a1
      csel s3, s4, zero, ->s2
      lbu [a0, s2], ->t
      add t#1, a1<<8, ->a1
      csel s3, s3, zero, ->s5
      addi x3, 1, ->x3
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      csel s3, s7, zero, ->s6
      (addi x3, 1, ->x3)*2
      lbu [a0, s6], ->t
      add t#1, a1<<8, ->a1
      csel s3, x0, zero, ->s8
      (addi x3, 1, ->x3)*3
      lbu [a0, s8], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a4: 3, a6: 4, s0: 5, s2: 2, s5: 3, s6: 4, s8: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a comparison and a product as indices, at 1 to 4
    given: {a7: 0x5555555555555556, s0: 3, s2: 1, s4: 0xaaaaaaaaaaaaaaac, s6: 0x5555555555555557}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      lbu [a0, a3], ->t
      add t#1, a1<<8, ->a1
      cmp.nei zero, 5, ->a4
      (addi x3, 1, ->x3)*2
      lbu [a0, a4], ->t
      add t#1, a1<<8, ->a1
      cmp.nei zero, 5, ->a5
      (addi x3, 1, ->x3)*3
      lbu [a0, a5], ->t
      add t#1, a1<<8, ->a1
      mul a7, s0, ->a6
      lbu [a0, a6], ->t
      add t#1, a1<<8, ->a1
      mul s2, s0, ->s1
      addi x3, 1, ->x3
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      mul s4, s0, ->s3
      (addi x3, 1, ->x3)*2
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      mul s6, s0, ->s5
      (addi x3, 1, ->x3)*3
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x2222222233445566, a2: 1, a3: 1, a4: 1, a5: 1, a6: 2, s1: 3, s3: 4, s5: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a high product and a quotient as indices, at 1 to 4
    given: {a3: 0x40000, a4: 0x800000000000, a6: 0x60000, s0: 0x80000, s2: 0xa0000, s4: 6, s5: 3, s7: 9, x0: 12, x2: 15}
    run: |
      C.BSTART.STD FALL
      hl.mul a3, a4, ->ra, a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      hl.mul a6, a4, ->ra, a5
      addi x3, 1, ->x3
      lbu [a0, a5], ->t
      add t#1, a1<<8, ->a1
      hl.mul s0, a4, ->ra, a7
      (addi x3, 1, ->x3)*2
      lbu [a0, a7], ->t
      add t#1, a1<<8, ->a1
      hl.mul s2, a4, ->ra, s1
      (addi x3, 1, ->x3)*3
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      div s4, s5, ->s3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      div s7, s5, ->s6
      addi x3, 1, ->x3
      lbu [a0, s6], ->t
      add t#1, a1<<8, ->a1
      div x0, s5, ->s8
      (addi x3, 1, ->x3)*2
      lbu [a0, s8], ->t
      add t#1, a1<<8, ->a1
      div x2, s5, ->x1
      (addi x3, 1, ->x3)*3
      lbu [a0, x1], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a5: 3, a7: 4, s1: 5, s3: 2, s6: 3, s8: 4, x1: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a remainder and a load as indices, at 1 to 4
    given: {a3: 0x2800000000002, a4: 0x800000000000, a6: 0x2800000000003, s0: 0x2800000000004, s2: 0x2800000000005, s4: 0x440, s6: 0x480, s8: 0x4c0, x1: 0x500, memory: {0x440: 02, 0x480: 03, 0x4c0: 04, 0x500: 05}}
    run: |
      C.BSTART.STD FALL
      hl.div a3, a4, ->ra, a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      hl.div a6, a4, ->ra, a5
      addi x3, 1, ->x3
      lbu [a0, a5], ->t
      add t#1, a1<<8, ->a1
      hl.div s0, a4, ->ra, a7
      (addi x3, 1, ->x3)*2
      lbu [a0, a7], ->t
      add t#1, a1<<8, ->a1
      hl.div s2, a4, ->ra, s1
      (addi x3, 1, ->x3)*3
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      ldi [s4, 0], ->s3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      ldi [s6, 0], ->s5
      addi x3, 1, ->x3
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      ldi [s8, 0], ->s7
      (addi x3, 1, ->x3)*2
      lbu [a0, s7], ->t
      add t#1, a1<<8, ->a1
      ldi [x1, 0], ->x0
      (addi x3, 1, ->x3)*3
      lbu [a0, x0], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a5: 3, a7: 4, ra: 5, s1: 5, s3: 2, s5: 3, s7: 4, x0: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a pair's first and a pair's second as indices, at 1 to 4
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x500, s3: 0x540, s5: 0x580, s7: 0x5c0, x0: 0x600, memory: {0x440: 0200000000000000 09, 0x480: 0300000000000000 09, 0x4c0: 0400000000000000 09, 0x500: 0500000000000000 09, 0x540: 0900000000000000 02, 0x580: 0900000000000000 03, 0x5c0: 0900000000000000 04, 0x600: 0900000000000000 05}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a3, 0], ->a2, ra
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      lbu [a0, a4], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [a7, 0], ->a6, ra
      (addi x3, 1, ->x3)*2
      lbu [a0, a6], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [s1, 0], ->s0, ra
      (addi x3, 1, ->x3)*3
      lbu [a0, s0], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [s3, 0], ->ra, s2
      lbu [a0, s2], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [s5, 0], ->ra, s4
      addi x3, 1, ->x3
      lbu [a0, s4], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [s7, 0], ->ra, s6
      (addi x3, 1, ->x3)*2
      lbu [a0, s6], ->t
      add t#1, a1<<8, ->a1
      hl.ldip [x0, 0], ->ra, s8
      (addi x3, 1, ->x3)*3
      lbu [a0, s8], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a4: 3, a6: 4, ra: 9, s0: 5, s2: 2, s4: 3, s6: 4, s8: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a load's new base and a store's new base as indices, at 1 to 4
    given: {a3: 0xb00, a4: 0xfffffffffffff502, a6: 0xfffffffffffff503, s0: 0xfffffffffffff504, s2: 0xfffffffffffff505}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a3, a4], ->ra, a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      hl.lb.po [a3, a6], ->ra, a5
      addi x3, 1, ->x3
      lbu [a0, a5], ->t
      add t#1, a1<<8, ->a1
      hl.lb.po [a3, s0], ->ra, a7
      (addi x3, 1, ->x3)*2
      lbu [a0, a7], ->t
      add t#1, a1<<8, ->a1
      hl.lb.po [a3, s2], ->ra, s1
      (addi x3, 1, ->x3)*3
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      hl.sb.po x3, [a3, a4], ->s3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      hl.sb.po x3, [a3, a6], ->s4
      addi x3, 1, ->x3
      lbu [a0, s4], ->t
      add t#1, a1<<8, ->a1
      hl.sb.po x3, [a3, s0], ->s5
      (addi x3, 1, ->x3)*2
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      hl.sb.po x3, [a3, s2], ->s6
      (addi x3, 1, ->x3)*3
      lbu [a0, s6], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a5: 3, a7: 4, s1: 5, s3: 2, s4: 3, s5: 4, s6: 5, x3: 12, t: [102, 85, 68, 51], memory: {0xb00: 09}}
  - name: an atomic and a reserved load as indices, at 1 to 4
    given: {a3: 0x440, a4: 3, a6: 0x480, s0: 0x4c0, s2: 0x500, s4: 0x540, s6: 0x580, s8: 0x5c0, x1: 0x600, memory: {0x440: 02, 0x480: 03, 0x4c0: 04, 0x500: 05, 0x540: 02, 0x580: 03, 0x5c0: 04, 0x600: 05}}
    run: |
      C.BSTART.STD FALL
      ld.add [a3], a4, ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      ld.add [a6], a4, ->a5
      addi x3, 1, ->x3
      lbu [a0, a5], ->t
      add t#1, a1<<8, ->a1
      ld.add [s0], a4, ->a7
      (addi x3, 1, ->x3)*2
      lbu [a0, a7], ->t
      add t#1, a1<<8, ->a1
      ld.add [s2], a4, ->s1
      (addi x3, 1, ->x3)*3
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      lr.d [s4], ->s3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      lr.d [s6], ->s5
      addi x3, 1, ->x3
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      lr.d [s8], ->s7
      (addi x3, 1, ->x3)*2
      lbu [a0, s7], ->t
      add t#1, a1<<8, ->a1
      lr.d [x1], ->x0
      (addi x3, 1, ->x3)*3
      lbu [a0, x0], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a5: 3, a7: 4, s1: 5, s3: 2, s5: 3, s7: 4, x0: 5, x3: 12, t: [102, 85, 68, 51], memory: {0x440: 05, 0x480: 06, 0x4c0: 07, 0x500: 08}}
  - name: a failed SC and a floating sum as indices, at 1 to 4
    tags: [numeric-profile]
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x500, s3: 0x8000000000000002, s5: 0x8000000000000003, s7: 0x8000000000000004, x0: 0x8000000000000005}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a3], ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      lbu [a0, a4], ->t
      add t#1, a1<<8, ->a1
      sc.d x3, [a7], ->a6
      (addi x3, 1, ->x3)*2
      lbu [a0, a6], ->t
      add t#1, a1<<8, ->a1
      sc.d x3, [s1], ->s0
      (addi x3, 1, ->x3)*3
      lbu [a0, s0], ->t
      add t#1, a1<<8, ->a1
      C.BSTART.FP FALL
      fsub.fd zero, s3, ->s2
      lbu [a0, s2], ->t
      add t#1, a1<<8, ->a1
      fsub.fd zero, s5, ->s4
      addi x3, 1, ->x3
      lbu [a0, s4], ->t
      add t#1, a1<<8, ->a1
      fsub.fd zero, s7, ->s6
      (addi x3, 1, ->x3)*2
      lbu [a0, s6], ->t
      add t#1, a1<<8, ->a1
      fsub.fd zero, x0, ->s8
      (addi x3, 1, ->x3)*3
      lbu [a0, s8], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x2222222233445566, a2: 1, a4: 1, a6: 1, s0: 1, s2: 2, s4: 3, s6: 4, s8: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a floating quotient and a conversion as indices, at 1 to 4
    tags: [numeric-profile]
    given: {a3: 2, a4: 0x3ff0000000000000, a6: 3, s0: 4, s2: 5, s4: 0x4000000000000000, s6: 0x4008000000000000, s8: 0x4010000000000000, x1: 0x4014000000000000}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a3, a4, ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      fdiv.fd a6, a4, ->a5
      addi x3, 1, ->x3
      lbu [a0, a5], ->t
      add t#1, a1<<8, ->a1
      fdiv.fd s0, a4, ->a7
      (addi x3, 1, ->x3)*2
      lbu [a0, a7], ->t
      add t#1, a1<<8, ->a1
      fdiv.fd s2, a4, ->s1
      (addi x3, 1, ->x3)*3
      lbu [a0, s1], ->t
      add t#1, a1<<8, ->a1
      fcvtz.fd2sd s4, ->s3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      fcvtz.fd2sd s6, ->s5
      addi x3, 1, ->x3
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      fcvtz.fd2sd s8, ->s7
      (addi x3, 1, ->x3)*2
      lbu [a0, s7], ->t
      add t#1, a1<<8, ->a1
      fcvtz.fd2sd x1, ->x0
      (addi x3, 1, ->x3)*3
      lbu [a0, x0], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {a1: 0x3344556633445566, a2: 2, a5: 3, a7: 4, s1: 5, s3: 2, s5: 3, s7: 4, x0: 5, x3: 12, t: [102, 85, 68, 51]}
  - name: a system register and a frame restore as indices, at 1 to 4
    given: {sp: 0x400, a3: 2, a5: 3, a7: 4, s1: 5, memory: {0x448: 02, 0x488: 03, 0x4c8: 04, 0x508: 05}}
    run: |
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      lbu [a0, a2], ->t
      add t#1, a1<<8, ->a1
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      lbu [a0, a4], ->t
      add t#1, a1<<8, ->a1
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*2
      lbu [a0, a6], ->t
      add t#1, a1<<8, ->a1
      ssrset s1, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      (addi x3, 1, ->x3)*3
      lbu [a0, s0], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
      FEXIT [s2 ~ s2], sp!, 80
      C.BSTART.STD FALL
      lbu [a0, s2], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
      FEXIT [s3 ~ s3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      lbu [a0, s3], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
      FEXIT [s4 ~ s4], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      lbu [a0, s4], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
      FEXIT [s5 ~ s5], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      lbu [a0, s5], ->t
      add t#1, a1<<8, ->a1
      C.BSTOP
    expect: {sp: 0x510, a1: 0x3344556633445566, a2: 2, a4: 3, a6: 4, s0: 5, s2: 2, s3: 3, s4: 4, s5: 5, x3: 12, t: [102, 85, 68, 51]}
