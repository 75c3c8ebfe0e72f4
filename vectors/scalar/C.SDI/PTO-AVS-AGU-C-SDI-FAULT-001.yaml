id: PTO-AVS-AGU-C-SDI-FAULT-001
summary: "C.SDI: faults, reissue, missing entries"
instruction: C.SDI
origin: avs fill, with the model's results
given: {a0: 0x870}
run: c.sdi t#1, [a0, -2]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x7b1, t: [0x11a480735f0f900e, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7a1: 3722d1df7df9eec2}}
    expect: {fault: DataAlignment, address: 0x7a1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x81a, t: [0xb314de47554cf7b8], memory: {0x7a2: 2d427b521da14ea2}}
    run: c.sdi t#1, [a0, -15]
    expect: {fault: DataAlignment, address: 0x7a2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x7dc, t: [0xf9f6ef4bc9dbec58], memory: {0x7a4: 67c3c02f8f86579d}}
    run: c.sdi t#1, [a0, -7]
    expect: {fault: DataAlignment, address: 0x7a4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, t: [0x8620ed414034575b]}
    run: c.sdi t#1, [a0, 0]
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1010, t: [0x9e63ae251e0059a6]}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbb8, t: [0xedc611935665ef2c], ring: 2, memory: {0xc00: cf77f777e0738710}}
    run: c.sdi t#1, [a0, 9]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000007b0, t: [0x66f63a3336ace8cd]}
    expect: {fault: DataPage, address: 0x1000007a0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000728, t: [0x5016955ea79c9b0d]}
    run: c.sdi t#1, [a0, 15]
    expect: {fault: DataPage, address: 0x80000000000007a0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, t: [0xb58e74ecf100124]}
    run: c.sdi t#1, [a0, 0]
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x20000000000007d0, t: [0x8224e0e6ec4c8415]}
    run: c.sdi t#1, [a0, -6]
    expect: {fault: DataPage, address: 0x20000000000007a0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf4, sp: 0xaa8, a0: 0xaa9, a1: 0x200, x3: 0x6e49ef61d1de2afa, handled_traps: 1, memory: {0xa78: a121790c735cc6b3}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; addi x3, 1, ->t; c.sdi t#1, [a0, -6]; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; c.sdi t#1, [a0, -6]
    expect: {tpc: 0x102, a0: 0xaa8, t: [0x6e49ef61d1de2afb], memory: {0xa78: fb2aded161ef496e}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: t#1 is t#1
    given: {a0: 0x6a0, u: [28, 29, 30, 31], memory: {0x708: 039e1351286d32e8}}
    run: c.sdi t#1, [u#1, 13]
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x8e8: 2bc2e8f10439d3b9}}
    run: c.sdi t#1, [t#1, 15]
  - name: SrcL is t#2
    given: {t: [0x17fb8aed13fab081], memory: {0x8e8: 2bc2e8f10439d3b9}}
    run: c.sdi t#1, [t#2, 15]
  - name: SrcL is t#3
    given: {t: [0x17fb8aed13fab081, 25], memory: {0x8e8: 2bc2e8f10439d3b9}}
    run: c.sdi t#1, [t#3, 15]
  - name: SrcL is t#4
    given: {t: [0x17fb8aed13fab081, 25, 26], memory: {0x8e8: 2bc2e8f10439d3b9}}
    run: c.sdi t#1, [t#4, 15]
  - name: SrcL is u#1
    given: {t: [0x17fb8aed13fab081, 25, 26, 27], memory: {0x8e8: 2bc2e8f10439d3b9}}
    run: c.sdi t#1, [u#1, 15]
  - name: SrcL is u#2
    given: {t: [0x17fb8aed13fab081], u: [28], memory: {0x8e8: 2bc2e8f10439d3b9}}
    run: c.sdi t#1, [u#2, 15]
  - name: SrcL is u#3
    given: {t: [0x17fb8aed13fab081], u: [28, 29], memory: {0x8e8: 2bc2e8f10439d3b9}}
    run: c.sdi t#1, [u#3, 15]
  - name: SrcL is u#4
    given: {t: [0x17fb8aed13fab081], u: [28, 29, 30], memory: {0x8e8: 2bc2e8f10439d3b9}}
    run: c.sdi t#1, [u#4, 15]
