id: PTO-AVS-BRU-HL-SETRET-EXEC-001
summary: "HL.SETRET: offsets, returning, no offset"
instruction: HL.SETRET
origin: avs fill, with the model's results
given: {ra: -91}
run: hl.setret 0, ->ra
cases:
- rule: The offset counts from the instruction's own address, in halfwords or, for ADDTPC, in pages
  cases:
  - name: ahead
    run: hl.setret 21, ->ra
    expect: {ra: 0x12a}
  - name: from an odd halfword
    given: {tpc: 0x102}
    run: hl.setret 10, ->ra
    expect: {ra: 0x116}
- rule: A return goes to the address that was set
  cases:
  - name: then a return
    run: hl.setret 31, ->ra; BSTART.STD RET; BSTOP
    expect: {tpc: 0x13e, ra: 0x13e}
- rule: An offset of 0 gives the instruction's own address
  cases:
  - name: 0
    expect: {ra: 0x100}
  - name: 0, from an odd halfword
    given: {tpc: 0x102}
    expect: {ra: 0x102}
