id: PTO-AVS-SCALAR-C-SETRET-BOUND-001
summary: C.SETRET at the limits of its offset
instruction: C.SETRET
origin: avs fill, with the model's results
given: {ra: -91}
cases:
- rule: ra gets the instruction's own address plus an unsigned number of halfwords
  cases:
  - name: 0
    run: c.setret 0, ->ra
    expect: {ra: 0x100}
  - name: 1
    run: c.setret 1, ->ra
    expect: {ra: 0x102}
  - name: the top bit
    run: c.setret 16, ->ra
    expect: {ra: 0x120}
  - name: the largest
    run: c.setret 31, ->ra
    expect: {ra: 0x13e}
- rule: A return goes to the address that was set
  cases:
  - name: then a return
    run: c.setret 31, ->ra; BSTART.STD RET; BSTOP
    expect: {tpc: 0x13e, ra: 0x13e}
