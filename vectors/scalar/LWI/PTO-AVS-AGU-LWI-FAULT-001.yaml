id: PTO-AVS-AGU-LWI-FAULT-001
summary: "LWI: faults, reissue, missing entries"
instruction: LWI
origin: avs fill, with the model's results
given: {a0: 0x57c, a1: -91}
run: lwi [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x455, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x479: 754cee5a}}
    run: lwi [a0, 9], ->t
    expect: {fault: DataAlignment, address: 0x479}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x46a, memory: {0x47a: 29137d88}}
    run: lwi [a0, 4], ->a1
    expect: {fault: DataAlignment, address: 0x47a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1010}
    run: lwi [a0, -4], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc14, ring: 2, memory: {0xc00: ebc22eac}}
    run: lwi [a0, -5], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000004a8}
    run: lwi [a0, -12], ->a1
    expect: {fault: DataPage, address: 0x100000478}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000004b0}
    run: lwi [a0, -14], ->a1
    expect: {fault: DataPage, address: 0x8000000000000478}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800000000004a4}
    run: lwi [a0, -11], ->a1
    expect: {fault: DataPage, address: 0x80000000000478}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x560, a0: 0x561, a2: 0x200, handled_traps: 1, memory: {0x590: 4bc154c5}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lwi [a0, 12], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lwi [a0, 12], ->a1
    expect: {tpc: 0x104, a0: 0x560, a1: 0xffffffffc554c14b}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x59c: 835b4a78}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lwi [t#1, 8], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: lwi [t#2, 8], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lwi [t#3, 8], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lwi [t#4, 8], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lwi [u#1, 8], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: lwi [u#2, 8], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lwi [u#3, 8], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lwi [u#4, 8], ->a1
