id: PTO-AVS-AGU-LD-FAULT-001
summary: "LD: faults, reissue, missing entries"
instruction: LD
origin: avs fill, with the model's results
given: {a0: 0x912, a2: -91}
run: ld [a0, a1], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x4aa, a1: 7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4b1: 772c481702116394}}
    run: ld [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0x4b1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x4a9, a1: 9, memory: {0x4b2: 93ea087a0508d1f9}}
    expect: {fault: DataAlignment, address: 0x4b2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x4b6, a1: -2, memory: {0x4b4: f3c81be906c65421}}
    expect: {fault: DataAlignment, address: 0x4b4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xffb, a1: 5}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbfe, a1: 2, ring: 5, memory: {0xc00: 8faa40ad07f53656}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000004af, a1: 1}
    expect: {fault: DataPage, address: 0x1000004b0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000004b7, a1: -7}
    expect: {fault: DataPage, address: 0x80000000000004b0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x8004a6, a1: 10}
    expect: {fault: DataPage, address: 0x8004b0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4ca, a0: 0x4cb, a1: 14, a3: 0x200, handled_traps: 1, memory: {0x4d8: 052888db8ad494d0}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; ld [a0, a1], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; ld [a0, a1], ->a2
    expect: {tpc: 0x104, a0: 0x4ca, a2: 0xd094d48adb882805}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 6}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x918: 7ffc8780feb12e89}}
    run: ld [t#1, u#2], ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x918: 7ffc8780feb12e89}}
    run: ld [t#2, a1], ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x918: 7ffc8780feb12e89}}
    run: ld [t#3, a1], ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x918: 7ffc8780feb12e89}}
    run: ld [t#4, a1], ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x918: 7ffc8780feb12e89}}
    run: ld [u#1, t#2], ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x918: 7ffc8780feb12e89}}
    run: ld [u#2, a1], ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x918: 7ffc8780feb12e89}}
    run: ld [u#3, a1], ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x918: 7ffc8780feb12e89}}
    run: ld [u#4, a1], ->a2
  - name: SrcR is t#1
    given: {a0: 0x4ae, a1: 2, u: [28, 29, 30, 31], memory: {0x4b0: e9acf634bd977d03}}
    run: ld [u#1, t#1], ->a2
  - name: SrcR is t#2
    given: {a0: 0x4ae, a1: 2, t: [24], memory: {0x4b0: e9acf634bd977d03}}
    run: ld [a0, t#2], ->a2
  - name: SrcR is t#3
    given: {a0: 0x4ae, a1: 2, t: [24, 25], memory: {0x4b0: e9acf634bd977d03}}
    run: ld [a0, t#3], ->a2
  - name: SrcR is t#4
    given: {a0: 0x4ae, a1: 2, t: [24, 25, 26], memory: {0x4b0: e9acf634bd977d03}}
    run: ld [a0, t#4], ->a2
  - name: SrcR is u#1
    given: {a0: 0x4ae, a1: 2, t: [24, 25, 26, 27], memory: {0x4b0: e9acf634bd977d03}}
    run: ld [t#1, u#1], ->a2
  - name: SrcR is u#2
    given: {a0: 0x4ae, a1: 2, u: [28], memory: {0x4b0: e9acf634bd977d03}}
    run: ld [a0, u#2], ->a2
  - name: SrcR is u#3
    given: {a0: 0x4ae, a1: 2, u: [28, 29], memory: {0x4b0: e9acf634bd977d03}}
    run: ld [a0, u#3], ->a2
  - name: SrcR is u#4
    given: {a0: 0x4ae, a1: 2, u: [28, 29, 30], memory: {0x4b0: e9acf634bd977d03}}
    run: ld [a0, u#4], ->a2
