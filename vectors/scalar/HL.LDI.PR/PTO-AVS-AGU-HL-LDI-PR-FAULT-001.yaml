id: PTO-AVS-AGU-HL-LDI-PR-FAULT-001
summary: "HL.LDI.PR: faults, reissue, missing entries"
instruction: HL.LDI.PR
origin: avs fill, with the model's results
given: {a0: 0x5d8, a1: -91, a2: -91}
run: hl.ldi.pr [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x5c9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x639: 41097675745b996b}}
    run: hl.ldi.pr [a0, 14], ->t, u
    expect: {fault: DataAlignment, address: 0x639}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x6b2, memory: {0x63a: 2dd824c1519cfbf2}}
    run: hl.ldi.pr [a0, -15], ->a1, a2
    expect: {fault: DataAlignment, address: 0x63a}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x634, memory: {0x63c: 650334f174935c6a}}
    run: hl.ldi.pr [a0, 1], ->a1, a2
    expect: {fault: DataAlignment, address: 0x63c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1050}
    run: hl.ldi.pr [a0, -10], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xba8, ring: 3, memory: {0xc00: cf8d841bda307026}}
    run: hl.ldi.pr [a0, 11], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000680}
    run: hl.ldi.pr [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0x100000638}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000670}
    run: hl.ldi.pr [a0, -7], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000638}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x80000670}
    run: hl.ldi.pr [a0, -7], ->a1, a2
    expect: {fault: DataPage, address: 0x80000638}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x6e0, a0: 0x6e1, a3: 0x200, handled_traps: 1, memory: {0x708: bbf73347a3421295}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.ldi.pr [a0, 5], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.ldi.pr [a0, 5], ->a1, a2
    expect: {tpc: 0x106, a0: 0x6e0, a1: 0x951242a34733f7bb, a2: 0x708}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x588: 6d35f790115e90db}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.ldi.pr [t#1, -10], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.ldi.pr [t#2, -10], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.ldi.pr [t#3, -10], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.ldi.pr [t#4, -10], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.ldi.pr [u#1, -10], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.ldi.pr [u#2, -10], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.ldi.pr [u#3, -10], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.ldi.pr [u#4, -10], ->a1, a2
