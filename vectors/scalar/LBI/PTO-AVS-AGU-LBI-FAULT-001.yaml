id: PTO-AVS-AGU-LBI-FAULT-001
summary: "LBI: faults, reissue, missing entries"
instruction: LBI
origin: avs fill, with the model's results
given: {a0: 0x8fb, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xff5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lbi [a0, 11], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbfa, ring: 2, memory: {0xc00: fd}}
    run: lbi [a0, 6], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x1000005fd}
    run: lbi [a0, -5], ->a1
    expect: {fault: DataPage, address: 0x1000005f8}
  - name: bit 63 set
    given: {a0: 0x80000000000005f7}
    run: lbi [a0, 1], ->a1
    expect: {fault: DataPage, address: 0x80000000000005f8}
  - name: the top of the address space
    given: {a0: -1}
    run: lbi [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x40000000000005f4}
    run: lbi [a0, 4], ->a1
    expect: {fault: DataPage, address: 0x40000000000005f8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x9f0, a0: 0xff8, a2: 0x200, handled_traps: 1, memory: {0x9f8: 99}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lbi [a0, 8], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lbi [a0, 8], ->a1
    expect: {tpc: 0x104, a0: 0x9f0, a1: -103}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x8ec: f5}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lbi [t#1, -15], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: lbi [t#2, -15], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lbi [t#3, -15], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lbi [t#4, -15], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lbi [u#1, -15], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: lbi [u#2, -15], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lbi [u#3, -15], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lbi [u#4, -15], ->a1
