id: PTO-AVS-AGU-C-SWI-FAULT-001
summary: "C.SWI: faults, reissue, missing entries"
instruction: C.SWI
origin: avs fill, with the model's results
given: {a0: 0xa48}
run: c.swi t#1, [a0, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x965, t: [0x8234b6d344e4da6e, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x939: 9df85321}}
    run: c.swi t#1, [a0, -11]
    expect: {fault: DataAlignment, address: 0x939}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x94e, t: [0xe2ce170f097b1cbd], memory: {0x93a: 7154452e}}
    run: c.swi t#1, [a0, -5]
    expect: {fault: DataAlignment, address: 0x93a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, t: [0x583c0c0fc76b86e1]}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x101c, t: [0xf427b91c494afb62]}
    run: c.swi t#1, [a0, -7]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbe8, t: [0x6183156c70fb8539], ring: 2, memory: {0xc00: 79bb2044}}
    run: c.swi t#1, [a0, 6]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000960, t: [0x33201dba80cb851]}
    run: c.swi t#1, [a0, -10]
    expect: {fault: DataPage, address: 0x100000938}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000958, t: [0xb742fab3c9ed8534]}
    run: c.swi t#1, [a0, -8]
    expect: {fault: DataPage, address: 0x8000000000000938}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, t: [0x348cf3df72505c6d]}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x400000000958, t: [0x73899f5069d06f90]}
    run: c.swi t#1, [a0, -8]
    expect: {fault: DataPage, address: 0x400000000938}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf4, sp: 0x4b4, a0: 0x4b5, a1: 0x200, x3: 0x18cbaf7d8e6edc1f, handled_traps: 1, memory: {0x490: 17e4b235}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; addi x3, 1, ->t; c.swi t#1, [a0, -9]; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; c.swi t#1, [a0, -9]
    expect: {tpc: 0x102, a0: 0x4b4, t: [0x18cbaf7d8e6edc20], memory: {0x490: 20dc6e8e}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: t#1 is t#1
    given: {a0: 0x66c, u: [28, 29, 30, 31], memory: {0x69c: 91be4360}}
    run: c.swi t#1, [u#1, 12]
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0xa38: 7da6ce57}}
    run: c.swi t#1, [t#1, -4]
  - name: SrcL is t#2
    given: {t: [0x5dda4de287fb9ba0], memory: {0xa38: 7da6ce57}}
    run: c.swi t#1, [t#2, -4]
  - name: SrcL is t#3
    given: {t: [0x5dda4de287fb9ba0, 25], memory: {0xa38: 7da6ce57}}
    run: c.swi t#1, [t#3, -4]
  - name: SrcL is t#4
    given: {t: [0x5dda4de287fb9ba0, 25, 26], memory: {0xa38: 7da6ce57}}
    run: c.swi t#1, [t#4, -4]
  - name: SrcL is u#1
    given: {t: [0x5dda4de287fb9ba0, 25, 26, 27], memory: {0xa38: 7da6ce57}}
    run: c.swi t#1, [u#1, -4]
  - name: SrcL is u#2
    given: {t: [0x5dda4de287fb9ba0], u: [28], memory: {0xa38: 7da6ce57}}
    run: c.swi t#1, [u#2, -4]
  - name: SrcL is u#3
    given: {t: [0x5dda4de287fb9ba0], u: [28, 29], memory: {0xa38: 7da6ce57}}
    run: c.swi t#1, [u#3, -4]
  - name: SrcL is u#4
    given: {t: [0x5dda4de287fb9ba0], u: [28, 29, 30], memory: {0xa38: 7da6ce57}}
    run: c.swi t#1, [u#4, -4]
