id: PTO-AVS-AGU-HL-LDI-FAULT-001
summary: "HL.LDI: faults, reissue, missing entries"
instruction: HL.LDI
origin: avs fill, with the model's results
given: {a0: 0x880, a1: -91}
run: hl.ldi [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x871, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8b1: 556c5fe34eed8085}}
    run: hl.ldi [a0, 8], ->t
    expect: {fault: DataAlignment, address: 0x8b1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x8a2, memory: {0x8b2: f1808452c2df0f88}}
    run: hl.ldi [a0, 2], ->a1
    expect: {fault: DataAlignment, address: 0x8b2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x87c, memory: {0x8b4: 8fc08a47362857e0}}
    run: hl.ldi [a0, 7], ->a1
    expect: {fault: DataAlignment, address: 0x8b4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1038}
    run: hl.ldi [a0, -7], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc60, ring: 3, memory: {0xc00: 95e5dd3c7992a959}}
    run: hl.ldi [a0, -12], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000900}
    run: hl.ldi [a0, -10], ->a1
    expect: {fault: DataPage, address: 0x1000008b0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000890}
    run: hl.ldi [a0, 4], ->a1
    expect: {fault: DataPage, address: 0x80000000000008b0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x200000910}
    run: hl.ldi [a0, -12], ->a1
    expect: {fault: DataPage, address: 0x2000008b0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa18, a0: 0xa19, a2: 0x200, handled_traps: 1, memory: {0xa70: e1a94cf4ffb54a05}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.ldi [a0, 11], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.ldi [a0, 11], ->a1
    expect: {tpc: 0x106, a0: 0xa18, a1: 0x54ab5fff44ca9e1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x848: 0b4f3ac0858f5d9c}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.ldi [t#1, -7], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.ldi [t#2, -7], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.ldi [t#3, -7], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.ldi [t#4, -7], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.ldi [u#1, -7], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.ldi [u#2, -7], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.ldi [u#3, -7], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.ldi [u#4, -7], ->a1
