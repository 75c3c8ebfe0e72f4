id: PTO-AVS-AGU-LDI-FAULT-001
summary: "LDI: faults, reissue, missing entries"
instruction: LDI
origin: avs fill, with the model's results
given: {a0: 0x6b0, a1: -91}
run: ldi [a0, -13], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x521, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4f1: 1160e020c92364c9}}
    run: ldi [a0, -6], ->t
    expect: {fault: DataAlignment, address: 0x4f1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x4fa, memory: {0x4f2: 47d6805a73c884de}}
    run: ldi [a0, -1], ->a1
    expect: {fault: DataAlignment, address: 0x4f2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x55c, memory: {0x4f4: 25b6d0c3f6b48a60}}
    expect: {fault: DataAlignment, address: 0x4f4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    run: ldi [a0, 0], ->a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xf98}
    run: ldi [a0, 13], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xb90, ring: 2, memory: {0xc00: 03dd3a9595bb8da3}}
    run: ldi [a0, 14], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000558}
    expect: {fault: DataPage, address: 0x1000004f0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000530}
    run: ldi [a0, -8], ->a1
    expect: {fault: DataPage, address: 0x80000000000004f0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    run: ldi [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1004c8}
    run: ldi [a0, 5], ->a1
    expect: {fault: DataPage, address: 0x1004f0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x6e0, a0: 0x6e1, a2: 0x200, handled_traps: 1, memory: {0x708: 453114a5252d4fe0}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; ldi [a0, 5], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; ldi [a0, 5], ->a1
    expect: {tpc: 0x104, a0: 0x6e0, a1: 0xe04f2d25a5143145}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x6c8: 93c9ddc18535f64b}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: ldi [t#1, 3], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: ldi [t#2, 3], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: ldi [t#3, 3], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: ldi [t#4, 3], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: ldi [u#1, 3], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: ldi [u#2, 3], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: ldi [u#3, 3], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: ldi [u#4, 3], ->a1
