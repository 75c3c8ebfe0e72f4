id: PTO-AVS-SCALAR-C-SETRET-BOUND-001
summary: "C.SETRET: limits, offsets, returning"
instruction: C.SETRET
origin: avs fill, with the model's results
given: {ra: -91}
cases:
- rule: The offset has its whole width, and a sign unless it is for a return
  cases:
  - name: by 0
    run: c.setret 0, ->ra
    expect: {ra: 0x100}
  - name: by 1
    run: c.setret 1, ->ra
    expect: {ra: 0x102}
  - name: by all but the top bit
    run: c.setret 15, ->ra
    expect: {ra: 0x11e}
  - name: by the top bit
    run: c.setret 16, ->ra
    expect: {ra: 0x120}
  - name: by the largest
    run: c.setret 31, ->ra
    expect: {ra: 0x13e}
- rule: The offset counts from the instruction's own address, in halfwords or, for ADDTPC, in pages
  cases:
  - name: ahead
    run: c.setret 21, ->ra
    expect: {ra: 0x12a}
  - name: from an odd halfword
    given: {tpc: 0x102}
    run: c.setret 10, ->ra
    expect: {ra: 0x116}
- rule: A return goes to the address that was set
  cases:
  - name: then a return
    run: c.setret 31, ->ra; BSTART.STD RET; BSTOP
    expect: {tpc: 0x13e, ra: 0x13e}
