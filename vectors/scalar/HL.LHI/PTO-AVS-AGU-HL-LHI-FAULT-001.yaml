id: PTO-AVS-AGU-HL-LHI-FAULT-001
summary: "HL.LHI: faults, reissue, missing entries"
instruction: HL.LHI
origin: avs fill, with the model's results
given: {a0: 0x9ea, a1: -91}
run: hl.lhi [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x69b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x691: 9529}}
    run: hl.lhi [a0, -5], ->t
    expect: {fault: DataAlignment, address: 0x691}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xfe8}
    run: hl.lhi [a0, 12], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf4, ring: 2, memory: {0xc00: e777}}
    run: hl.lhi [a0, 6], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000006a6}
    run: hl.lhi [a0, -11], ->a1
    expect: {fault: DataPage, address: 0x100000690}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000696}
    run: hl.lhi [a0, -3], ->a1
    expect: {fault: DataPage, address: 0x8000000000000690}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x100678}
    run: hl.lhi [a0, 12], ->a1
    expect: {fault: DataPage, address: 0x100690}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x580, a0: 0x581, a2: 0x200, handled_traps: 1, memory: {0x578: e1a8}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.lhi [a0, -4], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhi [a0, -4], ->a1
    expect: {tpc: 0x106, a0: 0x580, a1: 0xffffffffffffa8e1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x9cc: b14d}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhi [t#1, -15], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhi [t#2, -15], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhi [t#3, -15], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhi [t#4, -15], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhi [u#1, -15], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhi [u#2, -15], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhi [u#3, -15], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhi [u#4, -15], ->a1
