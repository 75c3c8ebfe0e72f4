id: PTO-AVS-BRU-HL-SETRET-EXEC-001
summary: HL.SETRET sets ra and where a return goes
instruction: HL.SETRET
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {ra: -91}
cases:
- rule: ra gets the instruction's own address plus an unsigned number of halfwords
  cases:
  - name: ahead
    run: hl.setret 21, ->ra
    expect: {ra: 0x12a}
  - name: from an odd halfword
    given: {tpc: 0x102, core_state: 0x1f00000000}
    run: hl.setret 10, ->ra
    expect: {ra: 0x116}
- rule: A return goes to the address that was set
  cases:
  - name: then a return
    run: hl.setret 31, ->ra; BSTART.STD RET; BSTOP
    expect: {tpc: 0x13e, ra: 0x13e}
