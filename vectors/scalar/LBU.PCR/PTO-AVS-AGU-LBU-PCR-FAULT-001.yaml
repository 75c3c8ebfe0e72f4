id: PTO-AVS-AGU-LBU-PCR-FAULT-001
summary: "LBU.PCR: faults, reissue"
instruction: LBU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: lbu.pcr [0x100], ->a0
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lbu.pcr [0x3c0], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {ring: 2, memory: {0xc00: e7}}
    run: lbu.pcr [0x2c0], ->a0
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x100000220}
    expect: {fault: DataPage, address: 0x100000620}
  - name: bit 63 set
    given: {tpc: 0x8000000000000220}
    expect: {fault: DataPage, address: 0x8000000000000620}
  - name: another high bit set
    given: {tpc: 0x2000000220}
    expect: {fault: DataPage, address: 0x2000000620}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x9c8, sp: 0x100, a1: 0x200, handled_traps: 1, memory: {0x730: 0f}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; lbu.pcr [0x18c], ->a0; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; lbu.pcr [0x18c], ->a0
    expect: {tpc: 0x104, a0: 15}
