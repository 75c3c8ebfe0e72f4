id: PTO-AVS-AGU-C-LDI-FAULT-001
summary: "C.LDI: faults, reissue, missing entries"
instruction: C.LDI
origin: avs fill, with the model's results
given: {a0: 0x540}
run: c.ldi [a0, 0], ->t
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x4a1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x459: 5b16b6bd651aa0c6}}
    run: c.ldi [a0, -9], ->t
    expect: {fault: DataAlignment, address: 0x459}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x46a, memory: {0x45a: df3a97e714a67b68}}
    run: c.ldi [a0, -2], ->t
    expect: {fault: DataAlignment, address: 0x45a}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x43c, memory: {0x45c: 6d140d190d1e6d71}}
    run: c.ldi [a0, 4], ->t
    expect: {fault: DataAlignment, address: 0x45c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1068}
    run: c.ldi [a0, -13], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc70, ring: 2, memory: {0xc00: a9bb270f889989eb}}
    run: c.ldi [a0, -14], ->t
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000460}
    run: c.ldi [a0, -1], ->t
    expect: {fault: DataPage, address: 0x100000458}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000003f8}
    run: c.ldi [a0, 12], ->t
    expect: {fault: DataPage, address: 0x8000000000000458}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x4000000000003f0}
    run: c.ldi [a0, 13], ->t
    expect: {fault: DataPage, address: 0x400000000000458}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x6d8, a0: 0x6d9, a1: 0x200, handled_traps: 1, memory: {0x678: 155c0579cf3768eb}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; c.ldi [a0, -12], ->t; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; c.ldi [a0, -12], ->t
    expect: {tpc: 0x102, a0: 0x6d8, t: [0xeb6837cf79055c15]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x508: 91beb992bf2cbfa2}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: c.ldi [t#1, -7], ->t
  - name: SrcL is t#2
    given: {t: [24]}
    run: c.ldi [t#2, -7], ->t
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: c.ldi [t#3, -7], ->t
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: c.ldi [t#4, -7], ->t
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: c.ldi [u#1, -7], ->t
  - name: SrcL is u#2
    given: {u: [28]}
    run: c.ldi [u#2, -7], ->t
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: c.ldi [u#3, -7], ->t
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: c.ldi [u#4, -7], ->t
