id: PTO-AVS-AGU-HL-SDP-FAULT-001
summary: HL.SDP leaves no effect when it faults
instruction: HL.SDP
origin: avs fill, with the model's results
run: hl.sdp a0, a1, [a2, a3<<3]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xe6c0a41f7ca1cca1, a1: 0x6a54bb87e9a1c8, a2: 0x779, a3: 12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x7d9}
  - name: off by 2
    given: {a0: 0x355c39a2bc251588, a1: 0x92cee15aedabf083, a2: 0x542, a3: 10}
    expect: {fault: DataAlignment, address: 0x592}
  - name: off by 4
    given: {a0: 0xfa821c635d3714bc, a1: 0x4343cb3abe9e1fd3, a2: 0xb2c, a3: -6}
    expect: {fault: DataAlignment, address: 0xafc}
  - name: misaligned and out of reach
    given: {a0: 0x8158306f3ca4f18, a1: 0x1e11b5da5026de59, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x591e26633beb9560, a1: 0xdd5dc4ee8d64eb23, a2: 0xfa8, a3: 10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x934f08b0f6ee2474, a1: 0x17a18a81dbff93a2, a2: 0xc40, a3: -9, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x77bb559c02b4a453, a1: 0xa56c01bf6072bf17, a2: 0x10000000000498, a3: 10}
    expect: {fault: DataPage, address: 0x100000000004e8}
  - name: the top of the address space
    given: {a0: 0xd2c8251565862e4f, a1: 0x3038bf79668caed4, a2: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0xcf215159f7b5b0ad, 0x9f8, -13], memory: {0x990: 5dedecadc3b0a64b c98ba899e528c6ec}}
    run: hl.sdp t#2, u#2, [u#3, u#4<<3]
  - name: SrcD1 finds no u#3
    given: {t: [0x6aa818fd767da75, 25, 0x570, 1], u: [28, 29], memory: {0x578: 11c23a4e012c9787 33e0aaa8ff6442e9}}
    run: hl.sdp t#1, u#3, [t#3, t#4<<3]
  - name: SrcL finds no t#2
    given: {t: [24], u: [0x8329ab2d401882ae, 0x910d758c0d413931, 30, 13], memory: {0xa80: 5bb5e697c008aed2 4dff14fef9980225}}
    run: hl.sdp u#1, u#2, [t#2, u#4<<3]
  - name: SrcR finds no u#3
    given: {t: [0xcfc3b9f8b2ee812b, 0x2c3508eb49315cbe, 0x490, 27], u: [28, 29], memory: {0x448: 371df11ea9f17558 0f98c3bf9f6a7978}}
    run: hl.sdp t#1, t#2, [t#3, u#3<<3]
