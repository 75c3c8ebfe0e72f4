id: PTO-AVS-SYS-FENCE-D-ZERO-001
summary: FENCE.D with an empty mask is still a fence
instruction: FENCE.D
origin: avs fill, with the model's results
given: {a0: 0x400, a2: 0xb20784aab5995f6b}
run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 0, 0; sc.d a2, [a0], ->a3
cases:
- rule: A fence drops the reservation, so the store that follows fails
  expect: {a3: 1}
  cases:
  - name: fence.d 0, 0
  - name: fence.d 0, 3
    run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 0, 3; sc.d a2, [a0], ->a3
  - name: fence.d 3, 0
    run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 3, 0; sc.d a2, [a0], ->a3
  - name: in ring 1
    given: {ring: 1}
  - name: in ring 2
    given: {ring: 2}
- rule: A load after the fence sees a store before it
  cases:
  - name: a store and a load
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; fence.d 0, 0; ldi [a0, 0], ->a1
    expect: {a1: 0xb20784aab5995f6b, memory: {0x400: 6b5f99b5aa8407b2}}
