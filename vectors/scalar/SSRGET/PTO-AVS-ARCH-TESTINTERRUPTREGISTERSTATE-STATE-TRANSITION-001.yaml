id: PTO-AVS-ARCH-TESTINTERRUPTREGISTERSTATE-STATE-TRANSITION-001
summary: "SSRGET: timer"
instruction: SSRGET
origin: avs fill, with the model's results
rule: The timer is pending from its deadline on, unless that is zero
run: BSTART.SYS FALL; hl.ssrset a0, TIMER_TIMECMP_ACR0; hl.ssrget IPENDING_ACR0, ->a1; hl.ssrget TOPEI_ACR0, ->a2
expect: {a1: 0, a2: 0}
cases:
- name: the timer after reset
  given: {a1: -1, a2: -1}
  run: BSTART.SYS FALL; hl.ssrget IPENDING_ACR0, ->a1; hl.ssrget TOPEI_ACR0, ->a2
- name: no deadline
  given: {a1: -1, a2: -1}
- name: a distant deadline
  given: {a0: -1, a1: -1, a2: -1}
- name: a deadline that has come
  given: {a0: 1, a3: 2, a4: 1}
  run: |
    BSTART.SYS FALL
    ssrget TIME, ->a5
    hl.ssrset a0, TIMER_TIMECMP_ACR0
    hl.ssrget IPENDING_ACR0, ->a1
    hl.ssrget TOPEI_ACR0, ->a2
    csel a5, a1, a3, ->a1
    csel a5, a2, a4, ->a2
  expect: {a1: 2, a2: 1, a5: any}
