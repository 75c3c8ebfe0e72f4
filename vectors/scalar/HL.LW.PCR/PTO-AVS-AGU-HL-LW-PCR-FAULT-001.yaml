id: PTO-AVS-AGU-HL-LW-PCR-FAULT-001
summary: "HL.LW.PCR: faults, reissue"
instruction: HL.LW.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: hl.lw.pcr [0x100], ->a0
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    run: hl.lw.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {ring: 2, memory: {0xc00: 8be9a4b5}}
    run: hl.lw.pcr [0x2c0], ->a0
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x100000420}
    expect: {fault: DataPage, address: 0x100000820}
  - name: bit 63 set
    given: {tpc: 0x8000000000000420}
    expect: {fault: DataPage, address: 0x8000000000000820}
  - name: the top of the address space
    given: {tpc: 0xfffffffffffffbfc}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    given: {tpc: 0x100420}
    expect: {fault: DataPage, address: 0x100820}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xaa0, sp: 0x100, a1: 0x200, handled_traps: 1, memory: {0x658: a36de608}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; hl.lw.pcr [0x156], ->a0; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; hl.lw.pcr [0x156], ->a0
    expect: {tpc: 0x106, a0: 0x8e66da3}
