id: PTO-AVS-ARCH-PROGRAM-COUNTER-STATE-001
summary: "PROGRAM: ADD nowhere, J offsets"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: ADD, SrcL is zero
    given: {a0: 0x146609a0aa28f5ee}
    run: add zero, a0.sw<<8, ->a1
    expect: {a1: 0xffffffaa28f5ee00}
  - name: ADD, SrcR is zero
    given: {a0: 0x58d54c31252453c6}
    run: add a0, zero.neg<<24, ->a1
    expect: {a1: 0x58d54c31252453c6}
  - name: ADD, RegDst is zero
    given: {a0: 0x50279ecef5bef926, a1: 0xa49e44de0c6f48db}
    run: add a0, a1.neg<<9, ->zero
    expect: {}
- rule: The offset counts from the instruction's own address, in halfwords or, for ADDTPC, in pages
  cases:
  - name: J, ahead
    run: j 21
    expect: {tpc: 0x12a}
  - name: J, back
    run: j -9
    expect: {tpc: 0xee}
