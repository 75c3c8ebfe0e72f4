id: PTO-AVS-SCALAR-HL-CASW-PRECISE-001
summary: HL.CASW leaves no effect when it faults
instruction: HL.CASW
origin: avs fill, with the model's results
run: hl.casw [a0], a1, a2, ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0xab1, a1: 0xab9ad44dde061c6d, a2: 0xd5d5041066d6b30f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xab1: 6d1c06de}}
    run: hl.casw.aq [a0], a1, a2, ->t
    expect: {fault: DataAlignment, address: 0xab1}
  - name: off by 2
    given: {a0: 0x8fe, a1: 0xb89759d601926fde, a2: 0x73916b7d0be8d157, memory: {0x8fe: de6f9201}}
    run: hl.casw.aq [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0x8fe}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x78cca349f14ed916, a2: 0x86c41f18639d045f}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x80390e3d35dba00f, a2: 0xb9e2a4b96595d710}
    run: hl.casw.rlf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x78deb95909e53525, a2: 0xab7cb85b5d74afed, ring: 5, memory: {0xc00: 2535e509}}
    run: hl.casw.aqrl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000000006c0, a1: 0x43cab9937b0eb7ef, a2: 0x23003980d089f721}
    run: hl.casw.rl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x8000000000006c0}
  - name: the top of the address space
    given: {a0: -4, a1: 0x4755a2d0aae400e5, a2: 0xecd58352e55aeae5}
    run: hl.casw.f [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xde90ed244ab9198d, 0xb44b5d85ad76dd57, 31], memory: {0x454: 8d19b94a}}
    run: hl.casw.rl [t#1], u#2, u#3, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x480, 25, 0x12f00a6038c81c91, 27], memory: {0x480: 83bb0cf6}}
    run: hl.casw.aq [t#1], u#1, t#3, ->a0
  - name: SrcD finds no t#1
    given: {u: [0x9d8, 0xd836083b5dfb1bc7, 30, 31], memory: {0x9d8: c71bfb5d}}
    run: hl.casw.aqf [u#1], u#2, t#1, ->a0
- rule: The address is checked before the value
  breaks: access-aligned
  cases:
  - name: a mismatch
    given: {a0: 0x8e9, a1: 1, a2: 2, a3: -91, memory: {0x8e9: ffffffff}}
    expect: {fault: DataAlignment, address: 0x8e9}
