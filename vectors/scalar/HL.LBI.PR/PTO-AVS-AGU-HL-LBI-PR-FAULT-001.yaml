id: PTO-AVS-AGU-HL-LBI-PR-FAULT-001
summary: "HL.LBI.PR: faults, reissue, missing entries"
instruction: HL.LBI.PR
origin: avs fill, with the model's results
given: {a0: 0x68f, a1: -91, a2: -91}
run: hl.lbi.pr [a0, 4], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xff1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbi.pr [a0, 15], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc09, ring: 2, memory: {0xc00: 1f}}
    run: hl.lbi.pr [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x100000a9b}
    run: hl.lbi.pr [a0, -11], ->a1, a2
    expect: {fault: DataPage, address: 0x100000a90}
  - name: bit 63 set
    given: {a0: 0x8000000000000a8c}
    expect: {fault: DataPage, address: 0x8000000000000a90}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbi.pr [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x20000a8c}
    expect: {fault: DataPage, address: 0x20000a90}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x5b5, a0: 0x1005, a3: 0x200, handled_traps: 1, memory: {0x5b0: b7}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lbi.pr [a0, -5], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lbi.pr [a0, -5], ->a1, a2
    expect: {tpc: 0x106, a0: 0x5b5, a1: -73, a2: 0x5b0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x69e: ff}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lbi.pr [t#1, 15], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lbi.pr [t#2, 15], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lbi.pr [t#3, 15], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lbi.pr [t#4, 15], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lbi.pr [u#1, 15], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lbi.pr [u#2, 15], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lbi.pr [u#3, 15], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lbi.pr [u#4, 15], ->a1, a2
