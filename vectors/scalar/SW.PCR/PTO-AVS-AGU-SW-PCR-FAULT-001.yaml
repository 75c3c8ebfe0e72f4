id: PTO-AVS-AGU-SW-PCR-FAULT-001
summary: "SW.PCR: faults, reissue, missing entries"
instruction: SW.PCR
origin: avs fill, with the model's results
given: {a0: 0xddd0655d289e142}
run: sw.pcr a0, [0x100]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xa9d7e22eb7433249}
    run: sw.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xdedff1497af3815f, ring: 2, memory: {0xc00: 950283d9}}
    run: sw.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x1000006b0, a0: 0x339c7c45b118869b}
    expect: {fault: DataPage, address: 0x100000ab0}
  - name: bit 63 set
    given: {tpc: 0x80000000000006b0, a0: 0x92d89f208c88bbee}
    expect: {fault: DataPage, address: 0x8000000000000ab0}
  - name: the top of the address space
    given: {tpc: 0xfffffffffffffbfc, a0: 0x2ad0f455be5c93a4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    given: {tpc: 0x80006b0, a0: 0x7fb0a936389d8731}
    expect: {fault: DataPage, address: 0x8000ab0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x7f8, sp: 0x100, a0: 0x329c0173e89754e4, a1: 0x200, handled_traps: 1, memory: {0x900: 9bd716a2}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; sw.pcr a0, [0x200]; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; sw.pcr a0, [0x200]
    expect: {tpc: 0x104, memory: {0x900: e45497e8}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x8a4: 01e1d91b}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: sw.pcr t#1, [0x1e9]
  - name: SrcL is t#2
    given: {t: [24]}
    run: sw.pcr t#2, [0x1e9]
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: sw.pcr t#3, [0x1e9]
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: sw.pcr t#4, [0x1e9]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: sw.pcr u#1, [0x1e9]
  - name: SrcL is u#2
    given: {u: [28]}
    run: sw.pcr u#2, [0x1e9]
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: sw.pcr u#3, [0x1e9]
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: sw.pcr u#4, [0x1e9]
