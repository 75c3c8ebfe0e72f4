id: PTO-AVS-SYS-FENCE-D-VISIBLE-001
summary: "FENCE.D: instruction masks"
instruction: FENCE.D
origin: avs fill, with the model's results
run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 8, 0; sc.d zero, [zero], ->a0
expect: {a0: 1}
cases:
- rule: With the instruction bit of a mask it is a fence, and drops the reservation
  cases:
  - name: masks 8 and 0
  - name: masks 0 and 8
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 0, 8; sc.d zero, [zero], ->a0
  - name: masks 8 and 8
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 8, 8; sc.d zero, [zero], ->a0
  - name: masks 15 and 15
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 15, 15; sc.d zero, [zero], ->a0
  - name: in ring 1
    given: {ring: 1}
  - name: in ring 2
    given: {ring: 2}
- rule: A load after the fence sees a store before it
  cases:
  - name: a store and a load
    run: BSTART.SYS FALL; addi zero, 0x400, ->s0; sdi s0, [s0, 0]; fence.d 8, 0; ldi [s0, 0], ->s1
    expect: {s0: 0x400, s1: 0x400, memory: {0x401: 04}}
