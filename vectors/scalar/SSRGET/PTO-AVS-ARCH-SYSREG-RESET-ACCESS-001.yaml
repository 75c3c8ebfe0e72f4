id: PTO-AVS-ARCH-SYSREG-RESET-ACCESS-001
summary: "SSRGET: reset values, timer"
instruction: SSRGET
origin: avs fill, with the model's results
given: {a1: -1}
expect: {a1: 0}
cases:
- rule: After reset the pointers are zero, and both kinds of interrupt are enabled
  cases:
  - name: THREAD_PTR after reset
    run: BSTART.SYS FALL; ssrget THREAD_PTR, ->a1
  - name: GLOBAL_PTR after reset
    run: BSTART.SYS FALL; ssrget GLOBAL_PTR, ->a1
  - name: ECONFIG_ACR0 after reset
    tags: [version-specific]
    run: BSTART.SYS FALL; ssrget ECONFIG_ACR0, ->a1
    expect: {a1: 3}
- rule: The timer is pending from its deadline on, unless that is zero
  cases:
  - name: the timer after reset
    given: {a2: -1}
    run: BSTART.SYS FALL; hl.ssrget IPENDING_ACR0, ->a1; hl.ssrget TOPEI_ACR0, ->a2
    expect: {a1: 0, a2: 0}
