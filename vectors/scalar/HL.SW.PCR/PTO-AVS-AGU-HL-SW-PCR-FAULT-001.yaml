id: PTO-AVS-AGU-HL-SW-PCR-FAULT-001
summary: "HL.SW.PCR: faults, reissue, missing entries"
instruction: HL.SW.PCR
origin: avs fill, with the model's results
given: {a0: 0xf5565e5b6d882871}
run: hl.sw.pcr a0, [0x100]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x4e9f1338c0b62033}
    run: hl.sw.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x3cd80f382bb40d8, ring: 3, memory: {0xc00: 51a9fd94}}
    run: hl.sw.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x1000002f8, a0: 0xbc99ce596e0a81d1}
    expect: {fault: DataPage, address: 0x1000006f8}
  - name: bit 63 set
    given: {tpc: 0x80000000000002f8, a0: 0x75ec169493794f79}
    expect: {fault: DataPage, address: 0x80000000000006f8}
  - name: the top of the address space
    given: {tpc: 0xfffffffffffffbfc, a0: 0x15c08c11ae074159}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    given: {tpc: 0x100000000002f8, a0: 0x8d18185d165faa22}
    expect: {fault: DataPage, address: 0x100000000006f8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x6d8, sp: 0x100, a0: 0xa286a41b42a65c3f, a1: 0x200, handled_traps: 1, memory: {0xa20: 214a709f}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; hl.sw.pcr a0, [0x248]; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; hl.sw.pcr a0, [0x248]
    expect: {tpc: 0x106, memory: {0xa20: 3f5ca642}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x9c8: 890b8fae}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.sw.pcr t#1, [0x232]
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.sw.pcr t#2, [0x232]
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.sw.pcr t#3, [0x232]
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.sw.pcr t#4, [0x232]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.sw.pcr u#1, [0x232]
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.sw.pcr u#2, [0x232]
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.sw.pcr u#3, [0x232]
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.sw.pcr u#4, [0x232]
