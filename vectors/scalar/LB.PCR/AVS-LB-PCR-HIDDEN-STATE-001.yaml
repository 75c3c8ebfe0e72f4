id: AVS-LB-PCR-HIDDEN-STATE-001
summary: LB.PCR among system registers and a reservation
instruction: LB.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x634: 5b}}
run: lb.pcr [0x14d], ->u
expect: {u: [91, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd2fa2f666117c419, GLOBAL_PTR: 0x32b77b1abdf661a6}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2f5ec85b2d164dff, ETEMP_ACR0: 0xf334562817f9a281, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
