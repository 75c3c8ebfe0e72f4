id: PTO-AVS-AGU-HL-LHU-PR-BOUND-001
summary: HL.LHU.PR at the limits of its offset and of memory
instruction: HL.LHU.PR
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lhu.pr [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x9097740b6aeb4403, a1: 0x6f688bf49514c1cb, memory: {0x5ce: db67}}
    expect: {a2: 0x67db, a3: 0x5ce}
  - name: its complement
    given: {a0: 0x6f688bf49514c670, a1: 0x9097740b6aeb3e34, memory: {0x4a4: a305}}
    expect: {a2: 0x5a3, a3: 0x4a4}
  - name: ".sw of a negative word"
    given: {a0: 0x49989521, a1: 0x69ef053bb667704b, memory: {0x56c: d350}}
    run: hl.lhu.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 0x50d3, a3: 0x56c}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff5ded0757, a1: 0x6f32576fa213006f, memory: {0x7c6: 6b66}}
    run: hl.lhu.pr [a0, a1.uw], ->a2, a3
    expect: {a2: 0x666b, a3: 0x7c6}
  - name: ".neg of a negative word"
    given: {a0: 0x642ef5c99004f8a6, a1: 0x642ef5c99004effc, memory: {0x8aa: 8b7c}}
    run: hl.lhu.pr [a0, a1.neg], ->a2, a3
    expect: {a2: 0x7c8b, a3: 0x8aa}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffffbc666628, a1: 0xe9aca63143999ef0, memory: {0x518: 6185}}
    run: hl.lhu.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 0x8561, a3: 0x518}
  - name: ".uw, shifted by 31"
    given: {a0: 0xa5fbd4e1800009e6, a1: 0x7129bc69b408563d, memory: {0x9e6: fb52}}
    run: hl.lhu.pr [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0x52fb, a3: 0x9e6}
  - name: a page back
    given: {a0: 0x17bc, a1: 0xfffffffffffff000, memory: {0x7bc: 59a8}}
    expect: {a2: 0xa859, a3: 0x7bc}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff2, a1: 12, ring: 1, memory: {0xffe: 65d3}}
    expect: {a2: 0xd365, a3: 0xffe}
  - name: the end of an application's memory
    given: {a0: 0xc0d, a1: -15, ring: 2, memory: {0xbfe: 4975}}
    expect: {a2: 0x7549, a3: 0xbfe}
