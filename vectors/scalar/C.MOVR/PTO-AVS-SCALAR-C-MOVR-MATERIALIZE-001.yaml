id: PTO-AVS-SCALAR-C-MOVR-MATERIALIZE-001
summary: "C.MOVR: extension, routing"
instruction: C.MOVR
origin: avs fill, with the model's results
run: c.movr a0, ->a1
cases:
- rule: The operand is extended, and put in its place
  given: {a1: -91}
  cases:
  - name: 0
    expect: {a1: 0}
  - name: 1
    given: {a0: 1}
    expect: {a1: 1}
  - name: "-1"
    given: {a0: -1}
    expect: {a1: -1}
  - name: the largest
    given: {a0: 0x7fffffffffffffff}
    expect: {a1: 0x7fffffffffffffff}
  - name: the smallest
    given: {a0: 0x8000000000000000}
    expect: {a1: 0x8000000000000000}
  - name: mixed bits
    given: {a0: 0x5387d45af73f04c5}
    expect: {a1: 0x5387d45af73f04c5}
  - name: their complement
    given: {a0: 0xac782ba508c0fb3a}
    expect: {a1: 0xac782ba508c0fb3a}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x17b389926660283d], u: [28, 29, 30, 31]}
    run: c.movr t#4, ->u
    expect: {u: [0x17b389926660283d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xca8b9c266e2d10dd]}
    run: c.movr u#4, ->t
    expect: {t: [0xca8b9c266e2d10dd, 24, 25, 26]}
  - name: U to U
    given: {u: [0x1919c6119e24f348]}
    run: c.movr u#1, ->u
    expect: {u: [0x1919c6119e24f348, 0x1919c6119e24f348]}
